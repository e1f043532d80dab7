import { compileMatcher, fold } from '@persona-core/text'
import { wordList } from './languages/index.ts'

/** How many more messages that say neither way are still taken to be about the draft. Absent: there is none. */
export type Draft = { readonly doubts: number } | undefined

/** "Tuesday at three" may well be an edit, and a missed rewrite costs less than a spoilt e-mail. */
const DOUBTS = 2

const requests = compileMatcher(wordList((words) => words.draftRequests))
const edits = compileMatcher(wordList((words) => words.draftEdits))
const endings = compileMatcher(wordList((words) => words.draftEndings))

/** Whether, after a message, she is writing a text for the user: a draft, a translation, or an edit of one. */
export function nextDraft(draft: Draft, prose: string): Draft {
  const said = fold(prose)
  if (requests.test(said) || (draft && edits.test(said))) return { doubts: DOUBTS }
  if (!draft || draft.doubts === 0 || endings.test(said)) return undefined
  // A message with no words of the user's own is more text to work on.
  return said.trim() ? { doubts: draft.doubts - 1 } : draft
}
