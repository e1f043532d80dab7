// Written by `pnpm run sync`, from the files of `en/`.
import type { Language } from '@persona-core/text/languages'
import en from './en/humanity-words.json' with { type: 'json' }
import ja from './ja/humanity-words.json' with { type: 'json' }
import zh from './zh/humanity-words.json' with { type: 'json' }

export const humanityWords: Record<Language, typeof en> = { en, ja, zh }
