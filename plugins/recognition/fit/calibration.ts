// Evidence is proportional to a model's gain, so trials at one gain show what any other would do.

import type { Outcomes } from '../eval/trials.ts'
import { SENSITIVITY_GAINS } from '../src/config.ts'
import { STRANGER_EVIDENCE, UNSURE_EVIDENCE } from '../src/doubt.ts'

/** The gain of the trials: low enough that a doubt seldom stops her learning before the evidence peaks. */
export const PROBE_GAIN = 0.5

/** The gain at which this share of the owners' own trials would raise an alarm. */
export function gainFor(outcomes: readonly Outcomes[], falseAlarms: number): number {
  const peaks = outcomes
    .flatMap(({ own }) => own.map(({ peakEvidence }) => peakEvidence))
    .sort((a, b) => b - a)
  const level = peaks[Math.floor(falseAlarms * peaks.length)] ?? UNSURE_EVIDENCE
  return Number(((PROBE_GAIN * UNSURE_EVIDENCE) / level).toPrecision(3))
}

/** A row for each sensitivity and set, in percent, for a model with this gain. */
export function ratesAt(outcomes: readonly Outcomes[], modelGain: number) {
  const sets = [...Map.groupBy(outcomes, ({ set }) => set)]
  return Object.entries(SENSITIVITY_GAINS).flatMap(([sensitivity, gain]) =>
    sets.map(([set, ofSet]) => {
      const scale = (gain * modelGain) / PROBE_GAIN
      const percentAbove = (threshold: number, among: 'own' | 'takeovers') => {
        const runs = ofSet.flatMap((one) => one[among])
        const count = runs.filter(({ peakEvidence }) => scale * peakEvidence > threshold).length
        return Number(((100 * count) / runs.length).toFixed(2))
      }
      return {
        sensitivity,
        set,
        caught: percentAbove(UNSURE_EVIDENCE, 'takeovers'),
        falseAlarms: percentAbove(UNSURE_EVIDENCE, 'own'),
        falseStranger: percentAbove(STRANGER_EVIDENCE, 'own'),
      }
    }),
  )
}
