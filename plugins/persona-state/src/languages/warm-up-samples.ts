// Written by `pnpm run sync`, from the files of `en/`.
import type { Language } from '@persona-core/text/languages'
import en from './en/warm-up-samples.json' with { type: 'json' }
import ja from './ja/warm-up-samples.json' with { type: 'json' }
import zh from './zh/warm-up-samples.json' with { type: 'json' }

export const warmUpSamples: Record<Language, typeof en> = { en, ja, zh }
