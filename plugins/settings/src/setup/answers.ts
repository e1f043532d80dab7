import { LANGUAGES, type Language } from '@persona-core/text'
import * as v from 'valibot'
import { STARTERS } from '../starters.ts'
import en from './questions/en.json' with { type: 'json' }
import ja from './questions/ja.json' with { type: 'json' }
import zh from './questions/zh.json' with { type: 'json' }

const typed = (limit: number) =>
  v.optional(
    v.pipe(
      v.string(),
      v.trim(),
      v.maxLength(limit, `must be at most ${limit} characters`),
      v.transform((text) => text || undefined),
    ),
  )

/** Every question may be skipped. */
export const Answers = v.object({
  language: v.optional(v.picklist(LANGUAGES)),
  userName: typed(200),
  occupation: typed(200),
  starter: v.optional(v.picklist(STARTERS)),
  name: typed(200),
  character: typed(2000),
  politeness: v.optional(v.picklist(['casual', 'polite'])),
  length: v.optional(v.picklist(['short', 'medium', 'long'])),
})
export type Answers = v.InferOutput<typeof Answers>

export interface SetupQuestion {
  readonly key: string
  readonly text: string
  readonly choices?: readonly { readonly value: string; readonly label: string }[]
}

export const INTERVIEWS: Record<
  Language,
  { readonly questions: readonly SetupQuestion[]; readonly howToAnswer: string; readonly howToSave: string }
> = { ja, en, zh }
