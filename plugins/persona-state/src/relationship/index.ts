/** Closeness and trust: their files, and what moves them. */
import type {
  Growth,
  Layer,
  LayerAnswer,
  Persona,
  Relabelling,
  SettledTurn,
  Standing,
  Surroundings,
} from '../contract/index.ts'
import { SERVICE_NAME } from '../runtime/failures.ts'
import { stageOf } from './curve.ts'
import { HISTORY_FILE, HISTORY_FORMAT, type Point, STATE_FILE, STATE_FORMAT, withTurn } from './stored.ts'

/** A day ends at four in the morning, so that one long evening is one day. */
const DAY_START_MS = 4 * 3_600_000

interface Relationship {
  standing(): Standing
  /** For every settled turn, held ones too. */
  grow(turn: SettledTurn, reported: readonly LayerAnswer<Growth>[]): Promise<void>
  readonly revise: Relabelling['reviseGrowth']
  readonly layer: Layer
}

const turnId = (session: string, turn: number) => `${session}:${turn}`

export function createRelationship(surroundings: Surroundings, persona: () => Persona): Relationship {
  const file = surroundings.document(STATE_FILE, STATE_FORMAT)
  const history = surroundings.log(HISTORY_FILE, HISTORY_FORMAT)

  return {
    standing() {
      const state = file.read()
      const stages = persona().relationship?.stages ?? []
      const stage = stageOf(state, stages)
      return { ...rounded(state), stage, stageName: stages[stage]?.name, since: state.since }
    },

    async grow({ session, turn, messages, now, timeZone }, reported) {
      if (messages.some(({ appraisal }) => appraisal.hold)) return
      const day = new Date(now - DAY_START_MS).toLocaleDateString('sv', { timeZone })
      const growth = Object.fromEntries(
        reported
          .filter(({ value }) => value.closeness || value.trust)
          .map(({ layer, value }) => [layer, value]),
      )
      let closed: Point | undefined
      await file.update((state) => {
        const isNewDay = !state.days.some((tally) => tally.day === day)
        if (isNewDay && state.at !== undefined) closed = { at: state.at, ...rounded(state) }
        // A quick review can overtake a slow `settle`, and its revision still wins.
        const grown = withTurn(state, turnId(session.id, turn), (open) => ({
          ...open,
          day,
          growth: { ...growth, ...open.growth },
        }))
        return { ...grown, since: state.since ?? now, at: now }
      })
      if (closed) await history.append(closed)
    },

    async revise(layer, turns) {
      await file.update((state) =>
        turns.reduce(
          (revised, { session, turn, growth }) =>
            withTurn(revised, turnId(session, turn), (open) => ({
              ...open,
              growth: { ...open.growth, [layer]: growth },
            })),
          state,
        ),
      )
    },

    layer: {
      name: SERVICE_NAME,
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
