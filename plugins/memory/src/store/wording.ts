// What the words of a text suggest, for the moments at which no model can be asked: a command, or a tool's call.
import { compileMatcher, fold } from '@persona-core/text'
import { requestWords } from '../languages/request-words.ts'
import { matcherFor } from '../search/word-lists.ts'

const CODE_OR_PATH = /`|:\/\/|(?:^|\s)[.~]?\/\w|\w\/[\w-]+[./]\w/

const testOf = (matcher: { test(folded: string): boolean }) => (text: string) =>
  matcher.test(fold(text).trim())
const listed = (list: keyof typeof requestWords.en) =>
  testOf(compileMatcher(Object.values(requestWords).flatMap((words) => words[list])))

const hasWorkWords = testOf(matcherFor('work'))
const hasSensitiveWords = testOf(matcherFor('sensitive'))

/** It names an illness, a debt, a job search or a relative, in words that have no other sense in code. */
const namesPrivateLife = listed('privateLife')

export const soundsLikeWork = (text: string): boolean => CODE_OR_PATH.test(text) || hasWorkWords(text)

/** It speaks of the user: "I", "my", "the user likes". */
export const speaksOfUser = testOf(matcherFor('personal'))

/** It is about the user's life beyond doubt, whatever it also says about the work. */
export const soundsPrivate = (text: string): boolean =>
  namesPrivateLife(text) || (speaksOfUser(text) && hasSensitiveWords(text))

/** It is about the user's life, even if it was filed with a project. "The parent component" is not. */
export const soundsPersonal = (text: string): boolean =>
  soundsPrivate(text) || (speaksOfUser(text) && !soundsLikeWork(text))

/** It tells how a coding agent goes about its work. */
export const soundsLikeWorkHabit = listed('workHabit')
export const soundsLikeRule = listed('rule')
export const saysEverywhere = listed('everywhere')
export const saysHere = listed('here')
export const asksToRemember = listed('remember')
export const asksToRemind = listed('remind')
export const asksToForget = listed('forget')
