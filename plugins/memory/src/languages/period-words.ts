// Written by `pnpm run sync`, from the files of `en/`.
import type { Language } from '@persona-core/text/languages'
import en from './en/period-words.json' with { type: 'json' }
import ja from './ja/period-words.json' with { type: 'json' }
import zh from './zh/period-words.json' with { type: 'json' }

export const periodWords: Record<Language, typeof en> = { en, ja, zh }
