// Written by `pnpm run sync`, from the files of `en/`.
import type { Language } from '@persona-core/text/languages'
import en from './en/request-words.json' with { type: 'json' }
import ja from './ja/request-words.json' with { type: 'json' }
import zh from './zh/request-words.json' with { type: 'json' }

export const requestWords: Record<Language, typeof en> = { en, ja, zh }
