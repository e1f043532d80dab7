import type { Language } from '@persona-core/text'
import { en } from './en.ts'
import { ja } from './ja.ts'
import type { Words } from './words.ts'
import { zh } from './zh.ts'

export const WORDS: Readonly<Record<Language, Words>> = { ja, en, zh }

/** One list, from every language. */
export const wordList = (pick: (words: Words) => readonly string[]) => Object.values(WORDS).flatMap(pick)

export const wordPattern = (pick: (words: Words) => readonly string[], flags = '') =>
  new RegExp(wordList(pick).join('|'), `u${flags}`)
