/** What stands in a secret's place. */
export const MASK = '[secret]'

/**
 * One way to spot a secret. To keep masking linear, a repetition that can be followed by a
 * failure is either bounded or can only start at the beginning of a run.
 */
export interface Rule {
  /** Global. A group named `secret`, if there is one, ends the match and is all that is masked. */
  readonly pattern: RegExp
  readonly accepts?: (secret: string, groups: Readonly<Record<string, string | undefined>>) => boolean
}
