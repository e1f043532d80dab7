// Follows whether she is writing a text for the user, which must not be put into her voice.

import { compileMatcher, fold } from '@persona-core/text'
import { wordList } from './words.ts'

/** How many more messages that say neither way are still taken to be about the draft. Absent: there is none. */
export type Draft = { readonly unclearMessagesLeft: number } | undefined

/** "Tuesday at three" may well be an edit, and a missed rewrite costs less than a spoilt e-mail. */
const MAX_UNCLEAR_MESSAGES = 2

const requests = compileMatcher(wordList((words) => words.draftRequests))
const edits = compileMatcher(wordList((words) => words.draftEdits))
const endings = compileMatcher(wordList((words) => words.draftEndings))

/** Whether, after a message, she is writing a text for the user: a draft, a translation, or an edit of one. */
export function nextDraft(draft: Draft, prose: string): Draft {
  const said = fold(prose)
  if (requests.test(said) || (draft && edits.test(said))) return { unclearMessagesLeft: MAX_UNCLEAR_MESSAGES }
  if (!draft || draft.unclearMessagesLeft === 0 || endings.test(said)) return undefined
  // A message with no words of the user's own is more text to work on.
  return said.trim() ? { unclearMessagesLeft: draft.unclearMessagesLeft - 1 } : draft
}
