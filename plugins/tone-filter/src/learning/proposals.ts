/** Checks what a model proposes as a rule for her wording. */
import type { LearnedRule } from '@persona-core/schema'
import { MASK } from '@persona-core/secrets'

/** One complaint is about an expression or two. More, or longer ones, would be her subject matter. */
const MAX_PHRASES = 2
const MAX_PHRASE_LENGTH = 40
/** A rule is sent with every session, so it must stay one short line. */
const MAX_STYLE_LENGTH = 120

/** `said` is the text in which the phrases must occur: any other phrase is the model's invention. */
export function ruleFromProposal(
  { phrases, style }: { readonly phrases: readonly string[]; readonly style?: string | null },
  said: string,
): LearnedRule | undefined {
  const banned = phrases
    .map((phrase) => phrase.trim())
    .filter((phrase) => phrase.length > 1 && phrase.length <= MAX_PHRASE_LENGTH)
    .filter((phrase) => said.toLowerCase().includes(phrase.toLowerCase()) && !phrase.includes(MASK))
    .slice(0, MAX_PHRASES)
  if (banned.length > 0) return { banned }
  const note = style?.trim()
  return note && note.length <= MAX_STYLE_LENGTH ? { style: note } : undefined
}
