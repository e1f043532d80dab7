import { compileMatcher, fold } from '@persona-core/text'
import { recognitionWords } from './languages/recognition-words.ts'

const LISTS = Object.values(recognitionWords)

/** "It's me", or a reason to sound different, such as a phone. */
export const itsMe = compileMatcher(LISTS.flatMap((list) => list.itsMe))
export const noIdea = compileMatcher(LISTS.flatMap((list) => list.noIdea))
/** Words that anybody might guess, folded. */
export const COMMON_WORDS = new Set(LISTS.flatMap(({ common }) => fold(common).split(' ')))
