// Written by `pnpm run sync`, from the files of `en/`.
import type { Language } from '@persona-core/text/languages'
import en from './en/verdict-words.ts'
import ja from './ja/verdict-words.ts'
import zh from './zh/verdict-words.ts'

export const verdictWords: Record<Language, typeof en> = { en, ja, zh }
