import * as v from 'valibot'
import { LanguageChoice, textUpTo } from '../editing/inputs.ts'
import { STARTERS } from '../starters.ts'

const typed = (limit: number) =>
  v.optional(
    v.pipe(
      textUpTo(limit),
      v.transform((text) => text.trim() || undefined),
    ),
  )

/** Every question may be skipped. */
export const Answers = v.object({
  language: v.optional(LanguageChoice),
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
