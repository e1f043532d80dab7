/**
 * The stored relationship. Its latest turns stay open: a layer may revise what it reported, and the values are
 * then replayed, so that they come out as if it had been right at once.
 */
import type { DocumentFormat } from '@persona-core/store'
import * as v from 'valibot'
import { afterTurn, NEW_BOND, NEW_DAY } from './curve.ts'

/** Reviews come within minutes, and a user objects within a day or two. */
const OPEN_TURNS = 100
/** More than one, so that a change of time zone or a clock set back does not reopen a day. */
const TALLIES_KEPT = 3
/** A replay on another machine may differ in the last digits. A larger difference is an edit by hand. */
const ROUNDING_ERROR = 1e-9

const Fraction = v.pipe(v.number(), v.minValue(0), v.maxValue(1))
const Amount = v.pipe(v.number(), v.minValue(0))
const Moved = v.object({ gained: Amount, lost: Amount })

const Values = v.object({
  closeness: Fraction,
  trust: Fraction,
  peak: v.optional(Fraction, 0),
  days: v.optional(v.array(v.object({ day: v.string(), turns: Amount, closeness: Moved, trust: Moved })), []),
})
type Values = v.InferOutput<typeof Values>

const OpenTurn = v.object({
  id: v.string(),
  /** Absent while the turn has only been revised and has not settled, and until then it counts for nothing. */
  day: v.optional(v.string()),
  /** By layer. */
  growth: v.record(
    v.string(),
    v.object({ closeness: v.optional(v.number()), trust: v.optional(v.number()) }),
  ),
})
type OpenTurn = v.InferOutput<typeof OpenTurn>

export const Stored = v.object({
  ...Values.entries,
  since: v.optional(v.number()),
  /** When they last talked. */
  at: v.optional(v.number()),
  /** The values above are `before` with `turns` replayed on it. */
  open: v.optional(v.object({ before: Values, turns: v.array(OpenTurn) })),
})
export type Stored = v.InferOutput<typeof Stored>

export const STATE_FILE = 'relationship/state.json'
export const STATE_FORMAT: DocumentFormat<Stored> = {
  version: 1,
  schema: Stored,
  initial: { ...NEW_BOND, days: [] },
}

const Point = v.object({ at: v.number(), closeness: Fraction, trust: Fraction })
export type Point = v.InferOutput<typeof Point>

/** Where each earlier day ended: over a year of them. */
export const HISTORY_FILE = 'relationship/history.jsonl'
export const HISTORY_FORMAT = { version: 1, schema: Point, maxBytes: 40 * 1024 }

function replay(before: Values, turns: readonly OpenTurn[]): Values {
  return turns.reduce((values, { day, growth }) => {
    if (day === undefined) return values
    const today = values.days.find((tally) => tally.day === day)
    const { bond, tally } = afterTurn(values, today ?? NEW_DAY, Object.values(growth))
    const days = [...values.days.filter((other) => other !== today), { day, ...tally }]
    return { ...bond, days: days.slice(-TALLIES_KEPT) }
  }, before)
}

/** Values that were edited by hand stand, and close the turns that led to the old ones. */
function openPart({ open, closeness, trust, peak, days }: Stored): NonNullable<Stored['open']> {
  const before = { closeness, trust, peak, days }
  const replayed = open && replay(open.before, open.turns)
  const qualities = ['closeness', 'trust', 'peak'] as const
  const isIntact =
    replayed && qualities.every((key) => Math.abs(replayed[key] - before[key]) < ROUNDING_ERROR)
  return isIntact ? open : { before, turns: [] }
}

/** Changes an open turn, or adds one. */
export function withTurn(stored: Stored, id: string, change: (turn: OpenTurn) => OpenTurn): Stored {
  const open = openPart(stored)
  const all = open.turns.some((turn) => turn.id === id)
    ? open.turns.map((turn) => (turn.id === id ? change(turn) : turn))
    : [...open.turns, change({ id, growth: {} })]
  const before = replay(open.before, all.slice(0, -OPEN_TURNS))
  const turns = all.slice(-OPEN_TURNS)
  return { ...stored, ...replay(before, turns), open: { before, turns } }
}
