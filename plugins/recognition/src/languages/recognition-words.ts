// Written by `pnpm run sync`, from the files of `en/`.
import type { Language } from '@persona-core/text/languages'
import en from './en/recognition-words.json' with { type: 'json' }
import ja from './ja/recognition-words.json' with { type: 'json' }
import zh from './zh/recognition-words.json' with { type: 'json' }

export const recognitionWords: Record<Language, typeof en> = { en, ja, zh }
