// What a rule of our own is, and how its matches become stretches of text to mask.

/** What stands in a secret's place. */
export const MASK = '[secret]'

export interface Range {
  readonly start: number
  readonly end: number
}

/**
 * One way to spot a secret. To keep masking linear, a repetition that can be followed by a
 * failure is either bounded or can only start at the beginning of a run.
 */
export interface Rule {
  /** Global. A group named `secret`, if there is one, ends the match and is all that is masked. */
  readonly pattern: RegExp
  readonly accepts?: (secret: string, groups: Readonly<Record<string, string | undefined>>) => boolean
}

/** A refused value this short is searched again. Searching every long one again would not be linear. */
const MAX_RESCANNED_LENGTH = 64

/** Left to right. */
export function findByRule({ pattern, accepts }: Rule, text: string): Range[] {
  const found: Range[] = []
  pattern.lastIndex = 0
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const { groups = {} } = match
    const secret = groups.secret ?? match[0]
    const range = { start: pattern.lastIndex - secret.length, end: pattern.lastIndex }
    if (!secret.includes(MASK) && accepts?.(secret, groups) !== false) found.push(range)
    // It may be the name of the next secret: key="SmtpPassword" value="…".
    else if (groups.secret && secret.length <= MAX_RESCANNED_LENGTH) pattern.lastIndex = range.start
  }
  return found
}
