// Finds the time that a question is about. chrono-node reads dates and weekdays. It has no notion of a span, and
// lacks 先週, 一昨日 and 3天前, so spans come from the table in words.json.
import { compileMatcher, fold, LANGUAGES, lazy, type Matcher } from '@persona-core/text'
import type { ParsedComponents } from 'chrono-node'
import { addDays, type Period, periodAround, type Unit, weekdayOf } from './calendar.ts'
import table from './words.json' with { type: 'json' }

const UNITS = ['day', 'week', 'month', 'year'] as const
const DAYS_IN: Record<Unit, number> = { day: 1, week: 7, month: 30, year: 365 }
/** A question about a time is short. Reading further would only make a long message slow. */
const READ_LIMIT = 1000
/** Ordinary English words that chrono-node takes for a weekday or a month. */
const NOT_A_DATE = /^(?:sat|sun|wed|mar|may)$/i

type Words = (typeof table)['en' | 'ja' | 'zh']
const LANGUAGE_WORDS: readonly Words[] = Object.values(table)

const anyLanguage = (patternsIn: (words: Words) => string | readonly string[] | undefined): Matcher =>
  compileMatcher(
    LANGUAGE_WORDS.flatMap((words) => patternsIn(words) ?? []),
    {
      count: `\\d{1,3}|${LANGUAGE_WORDS.flatMap(({ counts }) => counts).join('|')}`,
      unit: LANGUAGE_WORDS.flatMap(({ units }) => Object.values(units)).join('|'),
    },
  )

const matchers = lazy(() => ({
  ago: anyLanguage(({ ago }) => ago),
  latest: anyLanguage(({ latest }) => latest),
  month: anyLanguage(({ month }) => month),
  weekend: anyLanguage(({ weekend }) => weekend),
  since: anyLanguage(({ since }) => since),
  units: UNITS.map((unit) => ({ unit, matcher: anyLanguage(({ units }) => units[unit]) })),
  counts: table.en.counts.map((_, index) => anyLanguage(({ counts }) => counts[index])),
  // The furthest back comes first, since "day before yesterday" holds "yesterday".
  named: UNITS.flatMap((unit) =>
    [2, 1, 0].map((back) => ({ unit, back, matcher: anyLanguage(({ named }) => named[unit][back]) })),
  ),
}))

const namedDay = anyLanguage(({ named }) => named.day)
const looksBack = anyLanguage((words) => words.looksBack)
const everywhere = anyLanguage((words) => words.everywhere)

/** It asks what happened, unlike "ship it today". */
export const asksAboutThePast = (text: string): boolean => looksBack.test(fold(text.slice(0, READ_LIMIT)))

export const asksAboutAllWorkspaces = (text: string): boolean =>
  everywhere.test(fold(text.slice(0, READ_LIMIT)))

/** The 3 and the weeks of "three weeks ago". */
function amountIn(phrase: string): { count: number; unit: Unit } {
  const { units, counts } = matchers()
  const spelled = counts.findLastIndex((matcher) => matcher.test(phrase)) + 1
  return {
    count: Number(/\d+/.exec(phrase)?.[0] ?? (spelled || 1)),
    unit: units.find(({ matcher }) => matcher.test(phrase))?.unit ?? 'day',
  }
}

/** "Yesterday", "last week", "the past three days", 「12月」. */
function spanIn(folded: string, today: string): Period | undefined {
  const { ago, latest, named, month } = matchers()
  const [sinceThen] = latest.matches(folded)
  if (sinceThen) {
    const { count, unit } = amountIn(sinceThen)
    return { from: addDays(today, -count * DAYS_IN[unit]), to: today }
  }
  const [then] = ago.matches(folded)
  if (then) {
    const { count, unit } = amountIn(then)
    return periodAround(today, unit, count)
  }
  const [number, year] = month.matches(folded)[0]?.match(/\d+/g)?.map(Number).reverse() ?? []
  if (number && number <= 12) return periodAround(latestDate({ year, month: number, day: 1 }, today), 'month')

  const spans: Period[] = []
  let rest = folded
  for (const { unit, back, matcher } of named) {
    if (matcher.test(rest)) spans.push(periodAround(today, unit, back))
    rest = matcher.remove(rest)
  }
  return covering(spans)
}

function covering(periods: readonly Period[]): Period | undefined {
  const days = periods.flatMap(({ from, to }) => [from, to]).sort()
  const [from] = days
  return from === undefined ? undefined : { from, to: days.at(-1) ?? from }
}

/** A date without a year is the latest such day that has come. */
function latestDate(
  { year, month, day }: { year?: number; month: number; day: number },
  today: string,
): string {
  const inYear = (number: number) => new Date(Date.UTC(number, month - 1, day)).toISOString().slice(0, 10)
  const thisYear = Number(today.slice(0, 4))
  return inYear(year ?? (inYear(thisYear) > today ? thisYear - 1 : thisYear))
}

/** A weekday is the one in the week that the text names, or else the latest before today. */
function latestWeekday(weekday: number, today: string, span: Period | undefined): string {
  const isWeek = span && addDays(span.from, 6) === span.to
  const last = isWeek ? span.to : addDays(today, -1)
  return addDays(last, -((weekdayOf(last) - weekday + 7) % 7))
}

function periodOf(parsed: ParsedComponents, today: string, span: Period | undefined): Period | undefined {
  // Relative days are in the table, where they look backwards in every language.
  if ([...parsed.tags()].some((tag) => /relativeDate|casualReference/.test(tag))) return undefined
  const [year, month, day, weekday] = (['year', 'month', 'day', 'weekday'] as const).map((part) =>
    parsed.isCertain(part) ? (parsed.get(part) ?? undefined) : undefined,
  )
  // chrono-node counts weekdays from Sunday.
  if (weekday !== undefined && (span || day === undefined))
    return periodAround(latestWeekday((weekday + 6) % 7, today, span), 'day')
  if (month === undefined) return undefined
  return periodAround(latestDate({ year, month, day: day ?? 1 }, today), day === undefined ? 'month' : 'day')
}

/** "Monday", "Jan 4", 「1月4日」, "from Monday to Wednesday". */
async function datesIn(text: string, today: string, span: Period | undefined): Promise<Period | undefined> {
  const chrono = await import('chrono-node')
  const noon = new Date(`${today}T12:00:00`)
  const results = LANGUAGES.flatMap((language) => chrono[language].casual.parse(text, noon))
  return covering(
    results
      .filter((result) => !NOT_A_DATE.test(result.text) && !namedDay.test(fold(result.text)))
      .flatMap(({ start, end }) => (end ? [start, end] : [start]))
      .flatMap((parsed) => periodOf(parsed, today, span) ?? []),
  )
}

/** The days, up to today, that a text speaks of, in English, Japanese or Chinese. */
export async function periodIn(text: string, today: string): Promise<Period | undefined> {
  const start = text.slice(0, READ_LIMIT).normalize('NFKC')
  const folded = fold(start)
  const { weekend, since } = matchers()
  if (weekend.test(folded)) {
    const saturday = latestWeekday(5, today, undefined)
    return { from: saturday, to: addDays(saturday, 1) }
  }
  const span = spanIn(folded, today)
  const period = (await datesIn(start, today, span)) ?? span
  if (!period || period.from > today) return undefined
  return { from: period.from, to: since.test(folded) || period.to > today ? today : period.to }
}
