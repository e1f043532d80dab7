import { crc32 } from 'node:zlib'
import type { PastTurn } from 'dsh-persona-core-state'
import { gistOf } from '../search/words.ts'
import type { Forgetting } from '../store/format.ts'
import type { Ledger } from '../store/ledger.ts'
import type { Memory } from '../store/memory.ts'

/** The share of a forgotten memory's words that makes a text the same fact. */
const SAME_FACT = 0.6

function marksOf(text: string): number[] {
  const words = [...gistOf(text).words]
  const telling = words.filter(([, weight]) => weight > 1)
  return (telling.length > 0 ? telling : words).map(([word]) => crc32(word) % 4096).sort((a, b) => a - b)
}

export const turnsOf = ({ source: { session, turn } }: Memory): Forgetting['turns'] =>
  session === undefined || turn === undefined ? [] : [{ session, turn }]

export function forgettingOf(memory: Memory, now: number): Forgetting {
  return { forgottenAt: new Date(now).toISOString(), turns: turnsOf(memory), marks: marksOf(memory.text) }
}

/** It is the source of something forgotten, or came before everything was. */
export function isOffLimits(ledger: Ledger, { session, turn, at }: PastTurn): boolean {
  return ledger.forgettings.some(
    ({ forgottenAt, turns, marks }) =>
      (!marks && at <= Date.parse(forgottenAt)) ||
      turns.some((old) => old.session === session && old.turn === turn),
  )
}

/** The text says what the user had forgotten since `toldAt`. Telling her afresh afterwards is their choice. */
export function wasForgotten(ledger: Ledger, text: string, toldAt: number): boolean {
  const own = new Set(marksOf(text))
  return ledger.forgettings.some(
    ({ forgottenAt, marks = [] }) =>
      toldAt <= Date.parse(forgottenAt) &&
      marks.length > 0 &&
      marks.filter((mark) => own.has(mark)).length >= SAME_FACT * marks.length,
  )
}
