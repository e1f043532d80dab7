// Written by `pnpm run sync`, from the files of `en/`.
import type { Language } from '@persona-core/text/languages'
import en from './en/composer-text.ts'
import ja from './ja/composer-text.ts'
import zh from './zh/composer-text.ts'

export const composerText: Record<Language, typeof en> = { en, ja, zh }
