import { assignmentRules } from './assignments.ts'
import { commandRules } from './commands.ts'
import { formatRules } from './formats.ts'
import { proseRules } from './prose.ts'
import { findByRule, MASK, type Range, type Rule } from './rule.ts'
import { findVendorTokens } from './vendor-tokens.ts'

export { MASK }

type Finder = (text: string) => readonly Range[]

const findersFor = (rules: readonly Rule[]) =>
  rules.map(
    (rule): Finder =>
      (text) =>
        findByRule(rule, text),
  )

/** Shapes come first, so that a rule that goes by context cannot mask half of a token and hide the rest from them. */
const FINDERS: readonly Finder[] = [
  ...findersFor(formatRules),
  findVendorTokens,
  ...findersFor([...commandRules, ...assignmentRules, ...proseRules]),
]

/**
 * Replaces each key, token and password that it recognises in `text` with {@link MASK}, and leaves the rest as
 * it was. This is best effort. It takes time in proportion to the text, and masking twice changes nothing more.
 */
export function maskSecrets(text: string): string {
  let masked = text
  let searched = toHalfWidth(text)
  for (const find of FINDERS) {
    const ranges = find(searched)
    masked = maskRanges(masked, ranges)
    searched = maskRanges(searched, ranges)
  }
  return masked
}

/** Full-width letters, digits and symbols as ASCII. The length stays, so positions hold for the original. */
const toHalfWidth = (text: string) =>
  text.replace(/[０-９Ａ-Ｚａ-ｚ＃-＆＊＋－＝＠＿]+/g, (run) => run.normalize('NFKC'))

/** `ranges` are in order of their start, and may overlap. */
function maskRanges(text: string, ranges: readonly Range[]): string {
  let masked = ''
  let copied = 0
  for (const { start, end } of ranges) {
    if (start >= copied) masked += text.slice(copied, start) + MASK
    copied = Math.max(copied, end)
  }
  return masked + text.slice(copied)
}
