// Tells the model what time it is for the user, and how long ago they last talked.
import type { Composing, Cue } from 'dsh-persona-core-state'
import { daysBetween, HOUR, localTime, partOfDay } from './calendar.ts'
import type { Config } from './config.ts'
import { seasonOf } from './season.ts'

const KEY = 'time'
/** A shorter pause is part of the same conversation. */
const BREAK_MS = 3 * HOUR
const WEEKDAYS = ['Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday']

type Timing = Pick<Composing, 'now' | 'lastTalkAt' | 'timeZone'>

/** Local midnights since they last talked; none if they never did. */
export function daysAway({ now, lastTalkAt, timeZone }: Timing): number {
  return daysBetween(localTime(lastTalkAt ?? now, timeZone).date, localTime(now, timeZone).date)
}

/** How long ago they last talked, as a person would put it. Nothing after a short pause. */
export function sinceLastTalk(timing: Timing): string | undefined {
  const gap = timing.now - (timing.lastTalkAt ?? timing.now)
  if (gap < BREAK_MS) return undefined
  const days = daysAway(timing)
  if (days === 0 || gap < 12 * HOUR) return `${Math.round(gap / HOUR)} hours ago`
  if (days === 1) return 'yesterday'
  if (days < 14) return `${days} days ago`
  if (days < 28) return `${Math.round(days / 7)} weeks ago`
  if (days < 46) return 'about a month ago'
  return days < 365 ? `${Math.round(days / 30.4)} months ago` : 'over a year ago'
}

/** Its text changes only with the date, the part of the day, or a return after a break. */
export function timeCue(
  composing: Composing,
  hemisphere: Config['hemisphere'],
  allowsPersonal: boolean,
): Cue {
  const { now, timeZone, held, message } = composing
  const { date, hour } = localTime(now, timeZone)
  const part = partOfDay(hour)
  const when = [
    `${WEEKDAYS[new Date(date).getUTCDay()]} ${date}`,
    seasonOf(date, timeZone, hemisphere),
    part === 'night' ? 'late night' : part,
  ]
  const period = `For the user it is ${when.filter(Boolean).join(', ')}`
  const since = message && allowsPersonal ? sinceLastTalk(composing) : undefined
  const told = held[KEY]
  const lastTalk = since
    ? ` You last talked ${since}${daysAway(composing) > 1 ? '; no reproach for that' : ''}.`
    : ''
  const text = !since && told?.startsWith(period) ? told : `${period} (past ${hour}:00).${lastTalk}`
  return { key: KEY, text, priority: 40 }
}
