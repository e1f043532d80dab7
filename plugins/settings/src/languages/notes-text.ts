// Written by `pnpm run sync`, from the files of `en/`.
import type { Language } from '@persona-core/text/languages'
import en from './en/notes-text.ts'
import ja from './ja/notes-text.ts'
import zh from './zh/notes-text.ts'

export const notesText: Record<Language, typeof en> = { en, ja, zh }
