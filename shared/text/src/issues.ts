// Plain words for what valibot finds wrong. They never repeat the value, which may be private.

import { issueMessages } from './languages/issue-messages.ts'

/** The part of a valibot issue that is read here. */
interface Issue {
  readonly type: string
  readonly message: string
  readonly input: unknown
  readonly expected: string | null
  readonly requirement?: unknown
  readonly path?: readonly { readonly key: unknown }[] | undefined
}

/** Pass it to `safeParse`. It leaves an issue without a message, unless the schema has one of its own. */
export const OWN_MESSAGES_ONLY = { abortEarly: true, message: () => '' } as const

const WORDING = {
  string: 'notText',
  number: 'notNumber',
  finite: 'notNumber',
  integer: 'notInteger',
  safe_integer: 'notInteger',
  boolean: 'notFlag',
  array: 'notList',
  picklist: 'notOneOf',
  literal: 'notOneOf',
  variant: 'notOneOf',
  non_empty: 'empty',
  min_length: 'tooShort',
  max_length: 'tooLong',
  min_value: 'tooSmall',
  gt_value: 'notAbove',
  max_value: 'tooLarge',
} as const

/** A whole sentence stands alone. Anything else, such as "must be a date", needs its field in front. */
const SENTENCE = /[.。]$/

export function describeIssue({ type, message, input, expected, requirement, path = [] }: Issue): string {
  const keys = path.map(({ key }) => key).join('.')
  if (message) return keys && !SENTENCE.test(message) ? `${keys}: ${message}` : message

  const messages = issueMessages()
  const field = keys ? messages.named(keys) : messages.whole
  if (input === undefined) return messages.missing(field)
  if (expected === 'never') return messages.unknown(field)
  if (!Object.hasOwn(WORDING, type)) return messages.wrongForm(field)
  const options = expected?.replace(/["()]/g, '').replaceAll(' | ', ', ')
  return messages[WORDING[type as keyof typeof WORDING]](field, String(requirement ?? options))
}
