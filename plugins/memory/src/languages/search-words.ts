// Written by `pnpm run sync`, from the files of `en/`.
import type { Language } from '@persona-core/text/languages'
import en from './en/search-words.ts'
import ja from './ja/search-words.ts'
import zh from './zh/search-words.ts'

export const searchWords: Record<Language, typeof en> = { en, ja, zh }
