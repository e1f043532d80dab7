// Written by `pnpm run sync`, from the files of `en/`.
import type { Language } from '@persona-core/text/languages'
import en from './en/page-text.ts'
import ja from './ja/page-text.ts'
import zh from './zh/page-text.ts'

export const pageText: Record<Language, typeof en> = { en, ja, zh }
