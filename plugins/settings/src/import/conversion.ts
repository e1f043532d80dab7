import type { Persona } from '@persona-core/schema'
import { importMessages } from '../languages/import-messages.ts'
import { resolveMacros } from './card-text.ts'

export interface Converted {
  readonly persona: Persona
  /** Each with its reason, in words for the user. */
  readonly leftOut: readonly string[]
}

type Reason = keyof ReturnType<typeof importMessages>['why']

/** Enough to recognise what is meant, where a lorebook could give hundreds. */
const MAX_LISTED = 5
const MAX_LISTED_LENGTH = 40

export function listSome(names: Iterable<string>): string {
  const all = [...new Set(names)]
  const listed = all.slice(0, MAX_LISTED).map((name) => name.slice(0, MAX_LISTED_LENGTH).toWellFormed())
  return [...listed, ...(all.length > MAX_LISTED ? ['…'] : [])].join(', ')
}

/** Takes the texts of the character called `char`, and keeps the account of what is left out. */
export function startConversion(char: string) {
  const messages = importMessages()
  const notes = new Set<string>()
  const ignored = new Map<Reason, Set<string>>()

  function ignore(reason: Reason, names: readonly string[]): void {
    for (const name of names) ignored.set(reason, (ignored.get(reason) ?? new Set<string>()).add(name))
  }

  return {
    note: (words: string) => void notes.add(words),
    /** Notes things that are left out for one reason, which are reported together. */
    ignore,
    take(field: string, source: string, limit: number): string | undefined {
      // Cut before the name goes in as well, or a text of nothing but macros could grow without bound.
      const { text, removed } = resolveMacros(source.slice(0, limit * 2), char)
      ignore('macro', removed)
      if (Math.max(text.length, source.length / 2) > limit) notes.add(messages.cut(field, limit))
      return text.slice(0, limit).toWellFormed().trim() || undefined
    },
    leftOut: () => [
      ...notes,
      ...[...ignored].map(([reason, names]) => messages.because(listSome(names), messages.why[reason])),
    ],
  }
}
export type Conversion = ReturnType<typeof startConversion>
