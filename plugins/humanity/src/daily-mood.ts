import type { Surroundings } from 'dsh-persona-core-state'

export type Temper = 'subdued' | 'even' | 'bright'

/** A smaller baseline goes unnoticed. */
const NOTICEABLE = 0.08

/** The day's baseline: the same in every process, and more often near even than far from it. */
export function baselineOf(date: string, reach: number, around: Pick<Surroundings, 'random'>): number {
  const draw = around.random(`daily-mood:${date}:up`) - around.random(`daily-mood:${date}:down`)
  return Math.round(draw * reach * 1000) / 1000 || 0
}

export function temperOf(baseline: number): Temper {
  if (Math.abs(baseline) < NOTICEABLE) return 'even'
  return baseline > 0 ? 'bright' : 'subdued'
}
