import type { LearnedRule } from '@persona-core/schema'

// What the actions answer. The browser half reads these types too.

export const RULE_NAMES = ['emoji', 'phrase', 'pronoun', 'ending', 'model'] as const
export type RuleName = (typeof RULE_NAMES)[number]

export interface Change {
  readonly before: string
  readonly after: string
  readonly rules: readonly RuleName[]
}

export interface Overview {
  readonly modes: readonly ('work' | 'chat')[]
  readonly rewrite: boolean
  readonly threshold: number
  /** Newest first. */
  readonly changes: readonly (Change & { readonly at: number })[]
  /** Oldest first. */
  readonly scores: readonly { readonly at: number; readonly value: number }[]
  readonly learned: readonly LearnedRule[]
}

/** What is shown under one reply. */
export interface ToneNote {
  readonly changes: readonly Change[]
  readonly learned: readonly LearnedRule[]
}

export interface TryResult extends Change {
  /** Null for a text without prose. */
  readonly score: number | null
}

/** Each action as `[input, output]`. */
export interface ToneActions {
  'tone.overview': [object, Overview]
  'tone.try': [{ text: string; mode?: 'work' | 'chat' }, TryResult]
  'tone.undo': [{ id?: string; number?: number; at?: string }, LearnedRule]
  'tone.clear': [object, null]
}
