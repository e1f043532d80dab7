import { localDate } from '../recall/label.ts'
import { DAY } from '../store/memory.ts'
import { LANGUAGES } from '../words/index.ts'

const DAYS = new Map(LANGUAGES.flatMap(({ days }) => Object.entries(days)))
const LONGEST_FIRST = [...DAYS.keys()].sort((a, b) => b.length - a.length)
const RELATIVE_DAY = new RegExp(
  `\`[^\`]*\`|(?<![\\w./-](?=\\w))(${LONGEST_FIRST.join('|')})(?!(?<=\\w)(?:[\\w(/-]|\\.\\w))(\\s*[(（]?\\d{4}-\\d\\d-\\d\\d[)）]?)?`,
  'gi',
)

/** Writes "tomorrow" and its like as dates, which small models get wrong and which must outlast the day. */
export function withDates(text: string, at: number, timeZone: string): string {
  return text.replace(RELATIVE_DAY, (whole, word?: string, date?: string) => {
    const offset = DAYS.get(word?.toLowerCase() ?? '')
    if (offset === undefined) return whole
    // Counting from the calendar day, and not from the instant, is right across daylight saving too.
    const day = new Date(Date.parse(localDate(at, timeZone)) + offset * DAY).toISOString()
    return /\d{4}-\d\d-\d\d/.exec(date ?? '')?.[0] ?? day.slice(0, 10)
  })
}

/** `Friday 2026-12-25`. */
export function dayOf(at: number, timeZone: string): string {
  return `${new Date(at).toLocaleDateString('en', { weekday: 'long', timeZone })} ${localDate(at, timeZone)}`
}
