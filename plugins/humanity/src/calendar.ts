// Dates and hours on the user's wall clock.
export const HOUR = 3_600_000
export const DAY = 24 * HOUR

/** A moment as the user's wall clock shows it. */
export interface LocalTime {
  /** `2027-03-01`. */
  readonly date: string
  readonly hour: number
}

export type PartOfDay = 'night' | 'morning' | 'afternoon' | 'evening'

/** Making a formatter takes longer than a whole turn may. */
const formatters = new Map<string, Intl.DateTimeFormat>()

export function localTime(at: number, timeZone: string): LocalTime {
  const formatter =
    formatters.get(timeZone) ??
    new Intl.DateTimeFormat('sv', { timeZone, dateStyle: 'short', timeStyle: 'short' })
  formatters.set(timeZone, formatter)
  const text = formatter.format(at)
  return { date: text.slice(0, 10), hour: Number(text.slice(11, 13)) }
}

/** Counts midnights, so the day on which the clocks change is a day like any other. */
export function daysBetween(from: string, to: string): number {
  return (Date.parse(to) - Date.parse(from)) / DAY
}

export function isRealDate(date: string): boolean {
  return new Date(date).toJSON()?.startsWith(date) === true
}

export function partOfDay(hour: number): PartOfDay {
  if (hour < 5) return 'night'
  if (hour < 12) return 'morning'
  return hour < 18 ? 'afternoon' : 'evening'
}
