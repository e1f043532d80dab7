// Written by `pnpm run sync`, from the files of `en/`.
import type { Language } from '@persona-core/text/languages'
import en from './en/perception-words.ts'
import ja from './ja/perception-words.ts'
import zh from './zh/perception-words.ts'

export const perceptionWords: Record<Language, typeof en> = { en, ja, zh }
