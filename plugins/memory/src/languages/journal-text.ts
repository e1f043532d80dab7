// Written by `pnpm run sync`, from the files of `en/`.
import type { Language } from '@persona-core/text/languages'
import en from './en/journal-text.ts'
import ja from './ja/journal-text.ts'
import zh from './zh/journal-text.ts'

export const journalText: Record<Language, typeof en> = { en, ja, zh }
