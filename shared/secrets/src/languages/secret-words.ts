// Written by `pnpm run sync`, from the files of `en/`.
import type { Language } from '@persona-core/text/languages'
import en from './en/secret-words.ts'
import ja from './ja/secret-words.ts'
import zh from './zh/secret-words.ts'

export const secretWords: Record<Language, typeof en> = { en, ja, zh }
