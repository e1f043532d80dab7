import { assignmentRules } from './assignments.ts'
import { formatRules } from './formats.ts'
import { proseRules } from './prose.ts'
import { MASK, type Rule } from './rule.ts'

export { MASK }

const rules = [...formatRules, ...assignmentRules, ...proseRules]

/**
 * Replaces each key, token and password in `text` with {@link MASK} and leaves the rest as it was.
 * Takes time in proportion to the text, and masking twice changes nothing more.
 */
export function maskSecrets(text: string): string {
  return rules.reduce(applyRule, text)
}

/** Full-width letters, digits and symbols as ASCII. The length stays, so positions hold for the original. */
const narrowed = (text: string) =>
  text.replace(/[０-９Ａ-Ｚａ-ｚ＃-＆＊＋－＝＠＿]+/g, (run) => run.normalize('NFKC'))

function applyRule(text: string, { pattern, accepts }: Rule): string {
  let masked = ''
  let copied = 0
  for (const match of narrowed(text).matchAll(pattern)) {
    const secret = match.groups?.secret ?? match[0]
    if (secret.includes(MASK) || accepts?.(secret, match.groups ?? {}) === false) continue
    const end = match.index + match[0].length
    masked += text.slice(copied, end - secret.length) + MASK
    copied = end
  }
  return masked + text.slice(copied)
}
