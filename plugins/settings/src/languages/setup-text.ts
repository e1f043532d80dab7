// Written by `pnpm run sync`, from the files of `en/`.
import type { Language } from '@persona-core/text/languages'
import en from './en/setup-text.ts'
import ja from './ja/setup-text.ts'
import zh from './zh/setup-text.ts'

export const setupText: Record<Language, typeof en> = { en, ja, zh }
