import * as v from 'valibot'
import type { Growth, Layer, Persona, SettledTurn, Standing, Surroundings } from '../contract/index.ts'
import { afterTurn, NEW_BOND, NEW_DAY, stageOf } from './curve.ts'

/** A day ends at four in the morning, so that one long evening is one day. */
const DAY_START_MS = 4 * 3_600_000
/** More than one, so that a change of time zone or a clock set back does not reopen a day. */
const TALLIES_KEPT = 3

const Fraction = v.pipe(v.number(), v.minValue(0), v.maxValue(1))
const Amount = v.pipe(v.number(), v.minValue(0))
const Moved = v.object({ gained: Amount, lost: Amount })

const State = v.object({
  closeness: Fraction,
  trust: Fraction,
  peak: v.optional(Fraction, 0),
  since: v.optional(v.number()),
  /** When it last moved. */
  at: v.optional(v.number()),
  days: v.optional(v.array(v.object({ day: v.string(), turns: Amount, closeness: Moved, trust: Moved })), []),
})

const Point = v.object({ at: v.number(), closeness: Fraction, trust: Fraction })

export interface Relationship {
  standing(): Standing
  /** For every settled turn, held ones too. */
  grow(turn: SettledTurn, reported: readonly Growth[]): Promise<void>
  readonly layer: Layer
}

export function createRelationship(surroundings: Surroundings, persona: () => Persona): Relationship {
  const file = surroundings.document('relationship/state.json', {
    version: 1,
    schema: State,
    initial: { ...NEW_BOND, days: [] },
  })
  // Where each earlier day ended: over a year of them.
  const history = surroundings.log('relationship/history.jsonl', {
    version: 1,
    schema: Point,
    maxBytes: 40 * 1024,
  })

  return {
    standing() {
      const state = file.read()
      const stages = persona().relationship?.stages ?? []
      const stage = stageOf(state, stages)
      return { ...rounded(state), stage, stageName: stages[stage]?.name, since: state.since }
    },

    async grow({ messages, now, timeZone }, reported) {
      if (messages.some(({ appraisal }) => appraisal.hold)) return
      const day = new Date(now - DAY_START_MS).toLocaleDateString('sv', { timeZone })
      let closed: v.InferOutput<typeof Point> | undefined
      await file.update((state) => {
        const today = state.days.find((tally) => tally.day === day)
        if (!today && state.at !== undefined) closed = { at: state.at, ...rounded(state) }
        const { bond, tally } = afterTurn(state, today ?? NEW_DAY, reported)
        const days = [...state.days.filter((other) => other !== today), { day, ...tally }].slice(
          -TALLIES_KEPT,
        )
        return { ...bond, since: state.since ?? now, at: now, days }
      })
      if (closed) await history.append(closed)
    },

    layer: {
      name: 'state',
      trend() {
        const state = file.read()
        const days = [
          ...history.read(),
          ...(state.at === undefined ? [] : [{ at: state.at, ...rounded(state) }]),
        ]
        const points = days.map(({ at, closeness }) => ({ at, value: closeness }))
        return { name: 'closeness', points: points.sort((a, b) => a.at - b.at) }
      },
    },
  }
}

function rounded({ closeness, trust }: { closeness: number; trust: number }) {
  return { closeness: Number(closeness.toFixed(4)), trust: Number(trust.toFixed(4)) }
}
