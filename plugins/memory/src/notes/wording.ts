// What the words of a note suggest. The user sees the result before anything is stored.
import { compileMatcher, fold } from '@persona-core/text'
import type { NoteKind } from 'dsh-persona-core-state'
import { notesWords } from '../languages/notes-words.ts'
import { isNaming } from '../store/similarity.ts'
import { soundsLikeRule } from '../store/wording.ts'

function listed(list: keyof typeof notesWords.en) {
  const matcher = compileMatcher(Object.values(notesWords).flatMap((words) => words[list]))
  return (text: string) => matcher.test(fold(text).trim())
}

const isInstruction = listed('instruction')
const isWish = listed('wish')
const isRulesHeading = listed('rulesHeading')
export const describesUser = listed('description')
export const bindsItems = listed('binding')
export const isBoilerplate = listed('boilerplate')

/** `Testing: use vitest` is read without its label too. */
const LABEL = /^[^:：]{1,40}(?:: |：)/

export function kindOfNote(text: string, heading: string): NoteKind {
  if (isWish(text)) return 'rule'
  // "I never drink coffee" and "私は料理をしない" have an instruction's words.
  if (isNaming(text) || describesUser(text)) return 'fact'
  const instructs = [text, text.replace(LABEL, '')].some(
    (part) => soundsLikeRule(part) || isInstruction(part),
  )
  return instructs || isRulesHeading(heading) ? 'rule' : 'fact'
}
