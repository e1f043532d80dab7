// Written by `pnpm run sync`, from the files of `en/`.
import type { Language } from '@persona-core/text/languages'
import en from './en/catch-up-text.ts'
import ja from './ja/catch-up-text.ts'
import zh from './zh/catch-up-text.ts'

export const catchUpText: Record<Language, typeof en> = { en, ja, zh }
