// Reads the dates that users type, and works out when each comes round.
import { isRealDate } from './calendar.ts'

/** A label is quoted in a cue and shown on one line of the page. */
export const MAX_LABEL_LENGTH = 80
/** A date without a year is checked in this one, so that 29 February is valid. */
const LEAP_YEAR = 2000
const TYPED_DATE = /^(?:(\d{4})[-/.年])?(\d{1,2})[-/.月](\d{1,2})日?$/

/** `2024-03-01` or `03-01`, from the ways in which people type them. */
export function normaliseDate(typed: string): string {
  const [, year, month, day] = TYPED_DATE.exec(typed.normalize('NFKC').trim()) ?? []
  return [year, month?.padStart(2, '0'), day?.padStart(2, '0')].filter(Boolean).join('-')
}

export function isDate(standard: string): boolean {
  return standard !== '' && isRealDate(standard.length === 5 ? `${LEAP_YEAR}-${standard}` : standard)
}

export interface Occurrence {
  readonly on: string
  /** Since the first time, where its year is known. */
  readonly years: number | null
}

/** The next time that a date comes round, today included. In common years, 29 February is kept on the 28th. */
export function nextOccurrence(date: string, today: string): Occurrence {
  const first = date.length === 5 ? null : Number(date.slice(0, 4))
  for (let year = Math.max(first ?? 0, Number(today.slice(0, 4))); ; year++) {
    const exact = `${year}-${date.slice(-5)}`
    const on = isRealDate(exact) ? exact : `${year}-02-28`
    if (on >= today) return { on, years: first === null ? null : year - first }
  }
}

/** The day that they met comes round a year later at the earliest. */
export function nextFirstDay(met: string, today: string): Occurrence {
  return nextOccurrence(met, today > met ? today : `${Number(met.slice(0, 4)) + 1}-01-01`)
}
