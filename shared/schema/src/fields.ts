// The kinds of value in persona.yaml, each with the message that a user gets for a wrong one.

import * as v from 'valibot'
import { problemMessages } from './languages/problem-messages.ts'

/** An optional key with the help text that editors show for it. */
export const field = <T extends v.GenericSchema>(schema: T, help: string) =>
  v.optional(v.pipe(schema, v.description<v.InferOutput<T>, string>(help)))

const textUpTo = (limit: number) =>
  v.pipe(
    v.string(() => problemMessages().notText),
    v.regex(/\S/, () => problemMessages().empty),
    v.maxLength(limit, () => problemMessages().tooLong(limit)),
  )

/** A name or a few words, and a few pages. The limits catch a wrong paste, and no real persona. */
export const Phrase = textUpTo(200)
export const Text = textUpTo(20_000)
export const Flag = v.boolean(() => problemMessages().notFlag)

export const Fraction = v.pipe(
  v.number(() => problemMessages().notFraction),
  v.minValue(0, () => problemMessages().notFraction),
  v.maxValue(1, () => problemMessages().notFraction),
)

export const Language = v.pipe(
  v.string(() => problemMessages().notText),
  v.regex(/^[A-Za-z]{2,3}([-_][A-Za-z0-9]+)*$/, () => problemMessages().notLanguage),
)

export const oneOf = <const T extends readonly string[]>(options: T) =>
  v.picklist(options, () => problemMessages().notOneOf(options.join(', ')))

export const listOf = <T extends v.GenericSchema>(item: T, limit = 200) =>
  v.pipe(
    v.array(item, () => problemMessages().notList),
    v.maxLength(limit, () => problemMessages().tooMany(limit)),
  )

export const section = <const T extends v.ObjectEntries>(entries: T) =>
  v.object(entries, (issue) =>
    issue.input === undefined
      ? problemMessages().required
      : problemMessages().notSection(Object.keys(entries).join(', ')),
  )
