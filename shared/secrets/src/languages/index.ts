import { en } from './en.ts'
import { ja } from './ja.ts'
import type { Language } from './language.ts'
import { zh } from './zh.ts'

/** People mix languages ("passwordは…"), so any language's noun goes with any language's grammar. */
export const inAnyLanguage = (part: keyof Language) =>
  `(?:${[en, ja, zh].flatMap((language) => language[part]?.source ?? []).join('|')})`

const DESCRIPTION = new RegExp(`^${inAnyLanguage('description')}[.!]*$`, 'i')

/** Whether a word says something about a password, and so is not one. */
export const isDescription = (word: string) => DESCRIPTION.test(word)
