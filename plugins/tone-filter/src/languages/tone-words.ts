// Written by `pnpm run sync`, from the files of `en/`.
import type { Language } from '@persona-core/text/languages'
import en from './en/tone-words.ts'
import ja from './ja/tone-words.ts'
import zh from './zh/tone-words.ts'

export const toneWords: Record<Language, typeof en> = { en, ja, zh }
