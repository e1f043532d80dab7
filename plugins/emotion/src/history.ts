import type { Surroundings, Trend } from 'dsh-persona-core-state'
import * as v from 'valibot'

/** Over a year of days. */
const KEPT_DAYS = 400

const Stored = v.object({
  /** By local date: when they last talked, the mean mood, and of how many turns. */
  days: v.record(
    v.string(),
    v.tuple([v.number(), v.pipe(v.number(), v.minValue(-1), v.maxValue(1)), v.number()]),
  ),
})
type Stored = v.InferOutput<typeof Stored>

/** A correction has changed the mood that she had at this time. */
export interface MoodShift {
  readonly at: number
  readonly by: number
}

const dateOf = (at: number, timeZone: string) => new Date(at).toLocaleDateString('sv', { timeZone })
const storable = (mood: number) => Number(Math.max(-1, Math.min(1, mood)).toFixed(4))

/** Her mean mood on each day that they talked. */
export function openHistory(surroundings: Surroundings) {
  const file = surroundings.document<Stored>('emotion/history.json', {
    version: 1,
    schema: Stored,
    initial: { days: {} },
  })
  return {
    async note(mood: number, at: number, timeZone: string): Promise<void> {
      const date = dateOf(at, timeZone)
      await file.update(({ days }) => {
        const [, mean, turns] = days[date] ?? [at, 0, 0]
        const today: Stored['days'][string] = [at, storable((mean * turns + mood) / (turns + 1)), turns + 1]
        return { days: Object.fromEntries(Object.entries({ ...days, [date]: today }).slice(-KEPT_DAYS)) }
      })
    },
    async shift(shifts: readonly MoodShift[], timeZone: string): Promise<void> {
      if (shifts.length === 0) return
      await file.update((stored) => {
        const days = { ...stored.days }
        for (const { at, by } of shifts) {
          const date = dateOf(at, timeZone)
          const [last, mean, turns] = days[date] ?? [at, 0, 0]
          if (turns > 0) days[date] = [last, storable(mean + by / turns), turns]
        }
        return { days }
      })
    },
    trend(): Trend {
      const points = Object.values(file.read().days).map(([at, value]) => ({ at, value }))
      return { name: 'mood', points: points.sort((a, b) => a.at - b.at) }
    },
  }
}

export type MoodHistory = ReturnType<typeof openHistory>
