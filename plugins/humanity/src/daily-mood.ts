// Her better and worse days, which are drawn by lot, and the user's hard days, after which she is not cheerful by lot.
import { compileMatcher, fold } from '@persona-core/text'
import type { Perception, Surroundings } from 'dsh-persona-core-state'
import { daysBetween } from './calendar.ts'
import { humanityWords } from './languages/humanity-words.ts'

export type Temper = 'subdued' | 'even' | 'bright'

/** At the default range, the baseline is this far from even on about one day in five. */
const NOTICEABLE_BASELINE = 0.08
/** Long enough that a Friday's outage still counts on Monday. */
const QUIET_DAYS_AFTER_TROUBLE = 3

const trouble = compileMatcher(Object.values(humanityWords).flatMap((words) => words.trouble))

/** A false hit only costs her a bright day, so the words are chosen to miss little. */
export function showsHardDay(prose: string, distress: Perception['distress']): boolean {
  return distress !== 'none' || trouble.test(fold(prose))
}

/** The day's baseline: the same in every process, and more often near even than far from it. */
export function baselineOf(
  date: string,
  range: number,
  lastHardDay: string | undefined,
  surroundings: Pick<Surroundings, 'random'>,
): number {
  const draw = surroundings.random(`daily-mood:${date}:up`) - surroundings.random(`daily-mood:${date}:down`)
  const followsTrouble =
    lastHardDay !== undefined && Math.abs(daysBetween(lastHardDay, date)) <= QUIET_DAYS_AFTER_TROUBLE
  return Math.round((followsTrouble ? Math.min(draw, 0) : draw) * range * 1000) / 1000 || 0
}

export function temperOf(baseline: number): Temper {
  if (Math.abs(baseline) < NOTICEABLE_BASELINE) return 'even'
  return baseline > 0 ? 'bright' : 'subdued'
}
