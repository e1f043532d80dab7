// Arithmetic on calendar days, written YYYY-MM-DD. They carry no time zone, so daylight saving cannot shift them.
import { currentLanguage } from '@persona-core/text/messages'
import { messages } from '../languages/messages.ts'

/** Both days are included. */
export interface Period {
  readonly from: string
  readonly to: string
}

export type Unit = 'day' | 'week' | 'month' | 'year'

const dayOfUtc = (date: Date) => date.toISOString().slice(0, 10)

export function addDays(day: string, count: number): string {
  const date = new Date(day)
  date.setUTCDate(date.getUTCDate() + count)
  return dayOfUtc(date)
}

/** From 0 for Monday to 6 for Sunday. */
export const weekdayOf = (day: string): number => (new Date(day).getUTCDay() + 6) % 7

/** The day, week, month or year that holds `day`, or the one so many before it. A week starts on Monday. */
export function periodAround(day: string, unit: Unit, back = 0): Period {
  if (unit === 'day') return { from: addDays(day, -back), to: addDays(day, -back) }
  if (unit === 'week') {
    const from = addDays(day, -weekdayOf(day) - 7 * back)
    return { from, to: addDays(from, 6) }
  }
  const date = new Date(day)
  const length = unit === 'month' ? 1 : 12
  const first = (unit === 'month' ? date.getUTCMonth() : 0) - back * length
  return {
    from: dayOfUtc(new Date(Date.UTC(date.getUTCFullYear(), first, 1))),
    to: dayOfUtc(new Date(Date.UTC(date.getUTCFullYear(), first + length, 0))),
  }
}

export const overlap = (a: Period, b: Period): boolean => a.from <= b.to && b.from <= a.to

/** `Monday 2027-01-04`, or `2027-01-04 to 2027-01-10`. */
export function describePeriod({ from, to }: Period): string {
  if (from !== to) return messages().dates.range(from, to)
  return `${new Date(from).toLocaleDateString(currentLanguage(), { weekday: 'long', timeZone: 'UTC' })} ${from}`
}
