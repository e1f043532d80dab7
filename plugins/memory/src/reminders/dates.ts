// Turns the user's words for a day or a time into a memory's `due`.

import type { ParsedResult } from 'chrono-node'
import { messages } from '../languages/messages.ts'
import { formatDue, type Moment, wallClock } from './due.ts'
import { parseDates } from './parsers.ts'

/** Words whose meaning moves with the day on which they are said. */
const RELATIVE_DAY =
  /\b(?:today|tonight|tomorrow|yesterday|(?:this|next) (?:\w+day|week|weekend|month))\b|[今明昨][日天晚夜]|[后後前]天|明後日|一昨日|あさって|おととい|[来今]週|来月|[下这本]周/i

const pad = (number: number | null) => String(number).padStart(2, '0')

function dueOf({ start }: ParsedResult, moment: Moment): string {
  const hasTime = start.isCertain('hour')
  // "In 2 hours" also carries a zone, but it is only the system's.
  const namesZone = start.isCertain('timezoneOffset') && !start.tags().has('result/relativeDate')
  if (hasTime && namesZone) return wallClock({ ...moment, now: start.date().getTime() })
  const day = `${start.get('year')}-${pad(start.get('month'))}-${pad(start.get('day'))}`
  return hasTime ? `${day}T${pad(start.get('hour'))}:${pad(start.get('minute'))}` : day
}

const datesIn = (text: string, moment: Moment) => parseDates(text, new Date(wallClock(moment)), true)

function dueAhead(result: ParsedResult, moment: Moment): string {
  const due = dueOf(result, moment)
  if (due < wallClock(moment).slice(0, due.length)) throw new Error(messages().dates.passed(formatDue(due)))
  return due
}

/** Reads words that are meant as a day or a time still to come. Throws if they are not. */
export async function readDue(when: string, moment: Moment): Promise<string> {
  const [result] = await datesIn(when, moment)
  if (!result) throw new Error(messages().dates.unreadable(when))
  return dueAhead(result, moment)
}

/** The date that a plan's text names, which is its last if it names several. */
export async function dueIn(text: string, moment: Moment): Promise<string | undefined> {
  const result = (await datesIn(text, moment)).findLast(
    // A bare "5 minutes" or "sat" is seldom a date.
    ({ start, text }) =>
      (start.isCertain('day') && !start.tags().has('result/relativeDate')) || /day|曜|周|^in /i.test(text),
  )
  return result && dueOf(result, moment)
}

/** What may stand before the date, and between the date and the text: "me on Friday to call", "金曜に提出". */
const LEAD_IN = /^(?:me\s+)?(?:(?:on|at|by)\s+)?(?:the\s+)?$/i
const JOINT = /^(?:までに|に)?[\s,:、，：]*(?:(?:to|that|about)\s+)?/i

/** Splits `<when> <text>`. A date further inside is read too, and the text then stays whole. */
export async function readReminder(line: string, moment: Moment): Promise<{ due: string; text: string }> {
  const results = await datesIn(line, moment)
  const leading = results.find(({ index }) => LEAD_IN.test(line.slice(0, index)))
  const result = leading ?? results.at(-1)
  if (!result) throw new Error(messages().dates.noDate)
  const text = leading
    ? line.slice(leading.index + leading.text.length).replace(JOINT, '')
    : line.replace(/^me\s+(?:to\s+)?/i, '')
  if (text.trim() === '') throw new Error(messages().dates.noText)
  return { due: dueAhead(result, moment), text }
}

/** The words are part of code, a path or a name, or a date follows them already. */
function isLeftAlone(before: string, after: string): boolean {
  const isInCode = before.split('`').length % 2 === 0
  return isInCode || /[./_-]$/.test(before) || /^(?:[/_-]|\(\)|\.\w|\s*[(（]?\d{4}-\d\d-\d\d)/.test(after)
}

/**
 * Writes the date after "tomorrow" and its like, so that a fact stays true on later days. The user's words stay.
 * `due` is the last of those dates that is after today.
 */
export async function addDates(text: string, moment: Moment): Promise<{ text: string; due?: string }> {
  if (!RELATIVE_DAY.test(text)) return { text }
  let dated = text
  const dues: string[] = []
  for (const result of (await datesIn(text, moment)).reverse()) {
    const end = result.index + result.text.trimEnd().length
    if (!RELATIVE_DAY.test(result.text) || isLeftAlone(text.slice(0, result.index), text.slice(end))) continue
    const due = dueOf(result, moment)
    dated = `${dated.slice(0, end)} (${due.slice(0, 10)})${dated.slice(end)}`
    dues.push(due)
  }
  const today = wallClock(moment).slice(0, 10)
  return {
    text: dated,
    due: dues
      .filter((due) => due > today)
      .sort()
      .at(-1),
  }
}
