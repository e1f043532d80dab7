import { secretWords } from './languages/secret-words.ts'
import type { SecretWords } from './languages/word-table.ts'

/** People mix languages ("passwordは…"), so any language's noun goes with any language's grammar. */
export const inAnyLanguage = (part: keyof SecretWords) =>
  `(?:${Object.values(secretWords)
    .flatMap((language) => language[part]?.source ?? [])
    .join('|')})`

const DESCRIPTION = new RegExp(`^${inAnyLanguage('description')}[.!]*$`, 'i')

/** Whether a word says something about a password, and so is not one. */
export const isDescription = (word: string) => DESCRIPTION.test(word)
