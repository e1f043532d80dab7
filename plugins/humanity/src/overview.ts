import type { PersonaState } from 'dsh-persona-core-state'
import { nextFirstDay, nextOccurrence, type Occurrence } from './anniversary.ts'
import { localTime, type PartOfDay, partOfDay } from './calendar.ts'
import type { Config } from './config.ts'
import { baselineOf, type Temper, temperOf } from './daily-mood.ts'
import { type Season, seasonOf } from './season.ts'
import type { Anniversary, Stored } from './store.ts'

/** Her sense of time, as the status, the commands and the page show it. */
export type Overview = {
  readonly now: number
  readonly timeZone: string
  readonly date: string
  readonly partOfDay: PartOfDay
  readonly season: Season | null
  readonly baseline: number
  readonly temper: Temper
  readonly lastTalkAt: number | null
  readonly firstDay: (Occurrence & { readonly date: string }) | null
  /** Soonest first. */
  readonly anniversaries: readonly (Anniversary & Occurrence)[]
}

export function dayTheyMet(state: PersonaState, timeZone: string): string | undefined {
  const { since } = state.relationship()
  return since === undefined ? undefined : localTime(since, timeZone).date
}

export function overviewOf(state: PersonaState, config: Config, stored: Stored): Overview {
  const now = state.now()
  const { timeZone, lastTalkAt } = state.presence()
  const { date, hour } = localTime(now, timeZone)
  const baseline = baselineOf(date, config.dailyMood, stored.lastHardDay, state)
  const met = dayTheyMet(state, timeZone)
  return {
    now,
    timeZone,
    date,
    partOfDay: partOfDay(hour),
    season: seasonOf(date, timeZone, config.hemisphere) ?? null,
    baseline,
    temper: temperOf(baseline),
    lastTalkAt: lastTalkAt ?? null,
    firstDay: met ? { date: met, ...nextFirstDay(met, date) } : null,
    anniversaries: stored.anniversaries
      .map((anniversary) => ({ ...anniversary, ...nextOccurrence(anniversary.date, date) }))
      .sort((a, b) => a.on.localeCompare(b.on)),
  }
}

/** The page's actions, as `[input, output]`. */
export interface HumanityActions {
  'humanity.state': [object, Overview]
  'humanity.addAnniversary': [Anniversary, Overview]
  'humanity.removeAnniversary': [Anniversary, Overview]
}
