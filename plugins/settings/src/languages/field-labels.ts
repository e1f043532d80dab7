// Written by `pnpm run sync`, from the files of `en/`.
import type { Language } from '@persona-core/text/languages'
import en from './en/field-labels.ts'
import ja from './ja/field-labels.ts'
import zh from './zh/field-labels.ts'

export const fieldLabels: Record<Language, typeof en> = { en, ja, zh }
