import type { Verdict } from '../reading/verdict.ts'

/**
 * One language's words, as patterns for `compileMatcher`. Add only what is nearly certain: the reviewing
 * model finds what is missed here, while a false hit chills her to someone who did nothing. An offence should
 * fill a clause from `{start}` to `{end}`, which rules out denials, suppositions and most talk about others.
 */
export interface WordTable {
  /** What the patterns may name in braces. `{her}` is always there, and stands for her name. */
  readonly terms: Readonly<Record<string, string>>
  readonly verdicts: Readonly<Record<Exclude<Verdict, 'neutral'>, readonly string[]>>
  /** Signs of a joke, of reported speech or of talk about words. With one, no offence is certain. */
  readonly notMeant: readonly string[]
}
