// Keeps what was forgotten from being learned again, without keeping its words.
import { crc32 } from 'node:zlib'
import type { PastTurn } from 'dsh-persona-core-state'
import { weightedWordsOf } from '../search/words.ts'
import type { Forgetting } from '../store/format.ts'
import type { Memory } from '../store/memory.ts'
import type { MemoryStore } from './memory-store.ts'

/** The share of a forgotten memory's words that makes a text the same fact. */
const SAME_FACT = 0.6

export function wordHashesOf(text: string): number[] {
  const words = [...weightedWordsOf(text).words]
  const contentWords = words.filter(([, weight]) => weight > 1)
  return (contentWords.length > 0 ? contentWords : words)
    .map(([word]) => crc32(word) % 4096)
    .sort((a, b) => a - b)
}

export const turnsOf = ({ source: { session, turn } }: Memory): Forgetting['turns'] =>
  session === undefined || turn === undefined ? [] : [{ session, turn }]

/** The record that stands in for a text, and for the turns in which it was said. */
export function forgettingOf(text: string, turns: Forgetting['turns'], now: number): Forgetting {
  return { forgottenAt: new Date(now).toISOString(), turns, marks: wordHashesOf(text) }
}

/**
 * The turn is the source of something forgotten. A record with neither ids nor hashes stands for a wipe, and covers
 * all turns before it.
 */
export function isForgottenTurn(
  store: MemoryStore,
  { session, turn, at }: Pick<PastTurn, 'session' | 'turn' | 'at'>,
): boolean {
  return store.forgettings.some(
    ({ forgottenAt, turns, marks, ids }) =>
      (!marks && !ids && at <= Date.parse(forgottenAt)) ||
      turns.some((old) => old.session === session && old.turn === turn),
  )
}

/** The text says what the user had forgotten since `toldAt`. Telling her afresh afterwards is their choice. */
export function wasForgotten(store: MemoryStore, text: string, toldAt: number): boolean {
  const own = new Set(wordHashesOf(text))
  return store.forgettings.some(
    ({ forgottenAt, marks = [] }) =>
      toldAt <= Date.parse(forgottenAt) &&
      marks.length > 0 &&
      marks.filter((mark) => own.has(mark)).length >= SAME_FACT * marks.length,
  )
}
