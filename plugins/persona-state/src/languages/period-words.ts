// Written by `pnpm run sync`, from the files of `en/`.
import type { Language } from '@persona-core/text/languages'
import en from './en/period-words.ts'
import ja from './ja/period-words.ts'
import zh from './zh/period-words.ts'

export const periodWords: Record<Language, typeof en> = { en, ja, zh }
