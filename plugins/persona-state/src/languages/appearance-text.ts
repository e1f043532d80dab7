// Written by `pnpm run sync`, from the files of `en/`.
import type { Language } from '@persona-core/text/languages'
import en from './en/appearance-text.ts'
import ja from './ja/appearance-text.ts'
import zh from './zh/appearance-text.ts'

export const appearanceText: Record<Language, typeof en> = { en, ja, zh }
