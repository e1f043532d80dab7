import { compileMatcher, type Matcher } from '@persona-core/text'
import { searchWords } from '../languages/search-words.ts'
import type { SearchWords } from './search-words.ts'

export const WORD_LISTS: readonly SearchWords[] = Object.values(searchWords)

type PatternList = {
  [Key in keyof SearchWords]: SearchWords[Key] extends readonly string[] ? Key : never
}[keyof SearchWords]

/** One of the pattern lists, in every language. */
export const matcherFor = (list: PatternList): Matcher =>
  compileMatcher(WORD_LISTS.flatMap((words) => words[list]))
