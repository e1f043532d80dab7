// Written by `pnpm run sync`, from the files of `en/`.
import type { Language } from '@persona-core/text/languages'
import en from './en/persona-text.ts'
import ja from './ja/persona-text.ts'
import zh from './zh/persona-text.ts'

export const personaText: Record<Language, typeof en> = { en, ja, zh }
