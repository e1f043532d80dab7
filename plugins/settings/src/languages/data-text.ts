// Written by `pnpm run sync`, from the files of `en/`.
import type { Language } from '@persona-core/text/languages'
import en from './en/data-text.ts'
import ja from './ja/data-text.ts'
import zh from './zh/data-text.ts'

export const dataText: Record<Language, typeof en> = { en, ja, zh }
