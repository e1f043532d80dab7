import type { ReplyStyle } from './persona.ts'

const LENGTHS = {
  short: 'keep replies short',
  medium: 'give replies of moderate length',
  long: 'give full, detailed replies',
}

/** As the model is told it, in the section and in an override alike. Empty when nothing is set. */
export function describeReplyStyle({ length, lists, tables, emoji }: ReplyStyle): string {
  const choices = Object.entries({ lists, tables, emoji }).map(
    ([name, used]) => used !== undefined && (used ? `use ${name} where they fit` : `no ${name}`),
  )
  return [length && LENGTHS[length], ...choices].filter(Boolean).join('; ')
}
