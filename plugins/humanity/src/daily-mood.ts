import type { Surroundings } from 'dsh-persona-core-state'

export type Temper = 'subdued' | 'even' | 'bright'

/** At the default range, the baseline is this far from even on about one day in five. */
const NOTICEABLE_BASELINE = 0.08

/** The day's baseline: the same in every process, and more often near even than far from it. */
export function baselineOf(date: string, range: number, surroundings: Pick<Surroundings, 'random'>): number {
  const draw = surroundings.random(`daily-mood:${date}:up`) - surroundings.random(`daily-mood:${date}:down`)
  return Math.round(draw * range * 1000) / 1000 || 0
}

export function temperOf(baseline: number): Temper {
  if (Math.abs(baseline) < NOTICEABLE_BASELINE) return 'even'
  return baseline > 0 ? 'bright' : 'subdued'
}
