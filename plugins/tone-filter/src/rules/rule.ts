import type { Voice } from '@persona-core/schema'
import type { RuleName } from '../action-types.ts'
import type { Edit, Sentence } from '../markdown/sentence.ts'

export interface Rule {
  readonly name: RuleName
  /** Left to right. When in doubt, none. */
  edits(sentence: Sentence): Edit[]
}

/** Makes the rule for a voice, or nothing if the voice does not ask for it. */
export type RuleFactory = (voice: Voice) => Rule | undefined

export const escapeRegExp = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')

/** The edits that `edit` makes of the matches of a global `pattern`. */
export function editMatches(
  text: string,
  pattern: RegExp,
  edit: (match: RegExpExecArray, start: number, end: number) => Edit | undefined,
): Edit[] {
  return Array.from(text.matchAll(pattern)).flatMap(
    (match) => edit(match, match.index, match.index + match[0].length) ?? [],
  )
}
