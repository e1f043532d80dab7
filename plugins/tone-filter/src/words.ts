import { toneWords } from './languages/tone-words.ts'
import type { Words } from './languages/word-table.ts'

/** One list, from every language. */
export const wordList = (pick: (words: Words) => readonly string[]) => Object.values(toneWords).flatMap(pick)

export const wordPattern = (pick: (words: Words) => readonly string[], flags = '') =>
  new RegExp(wordList(pick).join('|'), `u${flags}`)
