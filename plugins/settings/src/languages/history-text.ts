// Written by `pnpm run sync`, from the files of `en/`.
import type { Language } from '@persona-core/text/languages'
import en from './en/history-text.ts'
import ja from './ja/history-text.ts'
import zh from './zh/history-text.ts'

export const historyText: Record<Language, typeof en> = { en, ja, zh }
