// Written by `pnpm run sync`, from the files of `en/`.
import type { Language } from '@persona-core/text/languages'
import en from './en/interview.json' with { type: 'json' }
import ja from './ja/interview.json' with { type: 'json' }
import zh from './zh/interview.json' with { type: 'json' }

export const interview: Record<Language, typeof en> = { en, ja, zh }
