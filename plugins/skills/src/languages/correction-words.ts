// Written by `pnpm run sync`, from the files of `en/`.
import type { Language } from '@persona-core/text/languages'
import en from './en/correction-words.json' with { type: 'json' }
import ja from './ja/correction-words.json' with { type: 'json' }
import zh from './zh/correction-words.json' with { type: 'json' }

export const correctionWords: Record<Language, typeof en> = { en, ja, zh }
