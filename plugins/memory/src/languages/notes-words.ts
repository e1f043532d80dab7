// Written by `pnpm run sync`, from the files of `en/`.
import type { Language } from '@persona-core/text/languages'
import en from './en/notes-words.ts'
import ja from './ja/notes-words.ts'
import zh from './zh/notes-words.ts'

export const notesWords: Record<Language, typeof en> = { en, ja, zh }
