// What is due, on the user's own calendar. A reminder comes once a day until it is done or dismissed.
import { currentLanguage } from '@persona-core/text/messages'
import { DAY, isObservation, type Memory } from '../store/memory.ts'
import type { MemoryStore } from '../store/memory-store.ts'

/** Three days leave time to act, and bring up on Friday what is due on Monday. */
const DAYS_AHEAD = 3

export interface Moment {
  readonly now: number
  readonly timeZone: string
}

const formats = new Map<string, Intl.DateTimeFormat>()

/** An instant on the user's clock, in the form of a memory's `due`: `2027-01-08T15:00`. */
export function wallClock({ now, timeZone }: Moment): string {
  // Swedish writes dates and times as ISO 8601 does.
  const format =
    formats.get(timeZone) ??
    new Intl.DateTimeFormat('sv', { timeZone, dateStyle: 'short', timeStyle: 'short' })
  formats.set(timeZone, format)
  return format.format(now).replace(' ', 'T')
}

const dayOf = (time: string) => time.slice(0, 10)

/** Calendar days from today, which are negative once the day has passed. */
export const daysUntil = (due: string, moment: Moment): number =>
  (Date.parse(dayOf(due)) - Date.parse(dayOf(wallClock(moment)))) / DAY

/** `Friday 2027-01-08 15:00`. */
export function formatDue(due: string): string {
  const weekday = new Date(dayOf(due)).toLocaleDateString(currentLanguage(), {
    weekday: 'long',
    timeZone: 'UTC',
  })
  return `${weekday} ${due.replace('T', ' ')}`
}

/** `due Friday 2027-01-08, in 3 days`. */
export function describeDue(due: string, moment: Moment): string {
  const days = daysUntil(due, moment)
  const near = { [-1]: 'yesterday', 0: 'today', 1: 'tomorrow' }[days]
  return `due ${formatDue(due)}, ${near ?? (days > 0 ? `in ${days} days` : `${-days} days ago`)}`
}

/** The reminders that are neither done nor dismissed, soonest first. Those without a date come last. */
export function openReminders(store: MemoryStore): Memory[] {
  return store
    .newest(
      ['plan'],
      Number.POSITIVE_INFINITY,
      (plan) => plan.remind === true && !plan.closedAt && !isObservation(plan),
    )
    .sort((a, b) => (a.due ?? '9').localeCompare(b.due ?? '9'))
}

/** The open reminders that are near, due or overdue, in every workspace. The caller applies scope and privacy. */
export const dueReminders = (store: MemoryStore, moment: Moment): Memory[] =>
  openReminders(store).filter(({ due }) => due === undefined || daysUntil(due, moment) <= DAYS_AHEAD)

/**
 * Whether she has yet to bring up a due reminder today. One with a time of day comes again when that time has
 * come, and on the day on which it was set it waits until then.
 */
export function isToBeRaised({ due, remindedAt, createdAt }: Memory, moment: Moment): boolean {
  const hasTime = due?.includes('T') === true
  const lastAt = remindedAt ?? (hasTime ? createdAt : undefined)
  if (lastAt === undefined) return true
  const last = wallClock({ ...moment, now: Date.parse(lastAt) })
  const now = wallClock(moment)
  return dayOf(last) !== dayOf(now) || (hasTime && last < due && due <= now)
}
