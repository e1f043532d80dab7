import type { Surroundings, Trend } from 'dsh-persona-core-state'
import * as v from 'valibot'

/** Over a year of days. */
const KEPT = 400

const Stored = v.object({
  /** By local date: when they last talked, the mean mood, and of how many turns. */
  days: v.record(
    v.string(),
    v.tuple([v.number(), v.pipe(v.number(), v.minValue(-1), v.maxValue(1)), v.number()]),
  ),
})
type Stored = v.InferOutput<typeof Stored>

/** Her mean mood on each day that they talked. */
export function openHistory(around: Surroundings) {
  const file = around.document<Stored>('emotion/history.json', {
    version: 1,
    schema: Stored,
    initial: { days: {} },
  })
  return {
    async note(mood: number, at: number, timeZone: string): Promise<void> {
      const date = new Date(at).toLocaleDateString('sv', { timeZone })
      await file.update(({ days }) => {
        const [, mean, turns] = days[date] ?? [at, 0, 0]
        const today: Stored['days'][string] = [
          at,
          Number(((mean * turns + mood) / (turns + 1)).toFixed(4)),
          turns + 1,
        ]
        return { days: Object.fromEntries(Object.entries({ ...days, [date]: today }).slice(-KEPT)) }
      })
    },
    trend(): Trend {
      const points = Object.values(file.read().days).map(([at, value]) => ({ at, value }))
      return { name: 'mood', points: points.sort((a, b) => a.at - b.at) }
    },
  }
}
