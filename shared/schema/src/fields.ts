// The kinds of value in persona.yaml, each with the message that a user gets for a wrong one.

import * as v from 'valibot'

/** An optional key with the help text that editors show for it. */
export const field = <T extends v.GenericSchema>(schema: T, help: string) =>
  v.optional(v.pipe(schema, v.description<v.InferOutput<T>, string>(help)))

const textUpTo = (limit: number) =>
  v.pipe(
    v.string('must be text'),
    v.regex(/\S/, 'must not be empty'),
    v.maxLength(limit, `must be at most ${limit} characters`),
  )

/** A name or a few words, and a few pages. The limits catch a wrong paste, and no real persona. */
export const Phrase = textUpTo(200)
export const Text = textUpTo(20_000)
export const Flag = v.boolean('must be true or false')

export const Fraction = v.pipe(
  v.number('must be a number from 0 to 1'),
  v.minValue(0, 'must be a number from 0 to 1'),
  v.maxValue(1, 'must be a number from 0 to 1'),
)

export const Language = v.pipe(
  v.string('must be text'),
  v.regex(/^[A-Za-z]{2,3}([-_][A-Za-z0-9]+)*$/, 'must be a language code such as ja, en or zh'),
)

export const oneOf = <const T extends readonly string[]>(options: T) =>
  v.picklist(options, `must be one of ${options.join(', ')}`)

export const listOf = <T extends v.GenericSchema>(item: T, limit = 200) =>
  v.pipe(v.array(item, 'must be a list'), v.maxLength(limit, `must have at most ${limit} entries`))

export const section = <const T extends v.ObjectEntries>(entries: T) =>
  v.object(entries, (issue) =>
    issue.input === undefined ? 'is required' : `must hold keys (${Object.keys(entries).join(', ')})`,
  )
