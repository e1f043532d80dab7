import type { Outcomes } from '../eval/trials.ts'
import { GAINS } from '../src/config.ts'
import { ALARM, STRANGER } from '../src/doubt.ts'

/** The level of doubt that this share of the owners' own trials passes. */
export function levelFor(outcomes: readonly Outcomes[], falseAlarms: number): number {
  const peaks = outcomes.flatMap(({ own }) => own.map(({ peak }) => peak)).sort((a, b) => b - a)
  return peaks[Math.floor(falseAlarms * peaks.length)] ?? ALARM
}

/** A row for each sensitivity and set, in percent, when `level` is where the normal alarm sits. */
export function curveOf(outcomes: readonly Outcomes[], level: number) {
  return Object.entries(GAINS).flatMap(([sensitivity, gain]) =>
    Array.from(
      Map.groupBy(outcomes, ({ set }) => set),
      ([set, some]) => {
        const past = (among: 'own' | 'takeovers' | 'further', threshold: number) => {
          const runs = some.flatMap((one) => one[among])
          const count = runs.filter(({ peak }) => (gain * peak) / level > threshold / ALARM).length
          return Number(((100 * count) / runs.length).toFixed(2))
        }
        return {
          sensitivity,
          set,
          caught: past('takeovers', ALARM),
          falseAlarms: past('own', ALARM),
          falseStranger: past('own', STRANGER),
          alarmsInThirdTen: past('further', ALARM),
        }
      },
    ),
  )
}
