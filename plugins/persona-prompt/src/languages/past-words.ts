// Written by `pnpm run sync`, from the files of `en/`.
import type { Language } from '@persona-core/text/languages'
import en from './en/past-words.ts'
import ja from './ja/past-words.ts'
import zh from './zh/past-words.ts'

export const pastWords: Record<Language, typeof en> = { en, ja, zh }
