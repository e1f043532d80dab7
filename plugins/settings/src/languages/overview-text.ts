// Written by `pnpm run sync`, from the files of `en/`.
import type { Language } from '@persona-core/text/languages'
import en from './en/overview-text.ts'
import ja from './ja/overview-text.ts'
import zh from './zh/overview-text.ts'

export const overviewText: Record<Language, typeof en> = { en, ja, zh }
