// Written by `pnpm run sync`, from the files of `en/`.
import type { Language } from '@persona-core/text/languages'
import en from './en/section-text.ts'
import ja from './ja/section-text.ts'
import zh from './zh/section-text.ts'

export const sectionText: Record<Language, typeof en> = { en, ja, zh }
