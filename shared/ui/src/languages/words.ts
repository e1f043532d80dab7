// Written by `pnpm run sync`, from the files of `en/`.
import type { Language } from '@persona-core/text/languages'
import en from './en/words.ts'
import ja from './ja/words.ts'
import zh from './zh/words.ts'

export const words: Record<Language, typeof en> = { en, ja, zh }
