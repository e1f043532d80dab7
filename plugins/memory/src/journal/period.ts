// Finds the past time that a question is about. It runs within a turn's deadline, which loading a date library
// would use up, and such a library has no notion of a span such as "last week". The words are in languages/.
import { compileMatcher, fold, lazy, type Matcher } from '@persona-core/text'
import { periodWords } from '../languages/period-words.ts'
import { addDays, type Period, periodAround, type Unit, weekdayOf } from './calendar.ts'

const UNITS = ['day', 'week', 'month', 'year'] as const
const DAYS_IN: Record<Unit, number> = { day: 1, week: 7, month: 30, year: 365 }
/** A question about a time is short. Reading further would only make a long message slow. */
const READ_LIMIT = 1000
const [SATURDAY, SUNDAY] = [5, 6]

const MONTHS = 'january february march april may june july august september october november december'.split(
  ' ',
)
const MONTH_NAME = `(?<month>${MONTHS.map((name) => `${name}|${name.slice(0, 3)}`).join('|')}|sept)\\b`
const DAY_NUMBER = String.raw`(?<day>\d\d?)(?:st|nd|rd|th)?\b`
const YEAR = String.raw`(?:,? (?<year>20\d\d))?`
/** Ways to write a day or a month, the more exact first. "May" on its own is more often a verb. */
const DATE_FORMS = [
  /\b(?<year>20\d\d)[-/](?<month>\d\d?)(?:[-/](?<day>\d\d?))?\b/g,
  /(?:(?<year>20\d\d)年)?(?<month>\d\d?)月(?:(?<day>\d\d?)[日号])?/g,
  new RegExp(`\\b${MONTH_NAME}\\.? ${DAY_NUMBER}${YEAR}`, 'g'),
  new RegExp(`\\b${DAY_NUMBER} (?:of )?${MONTH_NAME}${YEAR}`, 'g'),
  new RegExp(`(?:^|\\b(?:in|since|last|for|during|from|to) )${MONTH_NAME}(?! (?:i|we)\\b)${YEAR}`, 'g'),
]

type Words = typeof periodWords.en
const LANGUAGE_WORDS: readonly Words[] = Object.values(periodWords)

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
  weekdays: periodWords.en.weekdays.map((_, index) => anyLanguage(({ weekdays }) => weekdays[index])),
  weekend: anyLanguage(({ weekend }) => weekend),
  since: anyLanguage(({ since }) => since),
  units: UNITS.map((unit) => ({ unit, matcher: anyLanguage(({ units }) => units[unit]) })),
  counts: periodWords.en.counts.map((_, index) => anyLanguage(({ counts }) => counts[index])),
  // The furthest back comes first, since "day before yesterday" holds "yesterday".
  named: UNITS.flatMap((unit) =>
    [2, 1, 0].map((back) => ({ unit, back, matcher: anyLanguage(({ named }) => named[unit][back]) })),
  ),
}))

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

/** "Yesterday", "last week", "the past three days". */
function spanIn(folded: string, today: string): Period | undefined {
  const { ago, latest, named } = matchers()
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

/** A date without a year is the latest such day that has come. Nothing if there is no such day. */
function periodOfDate(
  { year, month = '', day }: Record<string, string | undefined>,
  today: string,
): Period | undefined {
  const monthNumber = Number(month) || MONTHS.findIndex((name) => name.startsWith(month)) + 1
  const rest = [monthNumber, day ?? 1].map((part) => String(part).padStart(2, '0')).join('-')
  const thisYear = Number(today.slice(0, 4))
  const date = `${year ?? (rest > today.slice(5) ? thisYear - 1 : thisYear)}-${rest}`
  return new Date(date).toJSON()?.startsWith(date) ? periodAround(date, day ? 'day' : 'month') : undefined
}

/** "Jan 4", "in December", 「1月4日」, "2027-01-04 to 2027-01-06". */
function datesIn(folded: string, today: string): Period | undefined {
  const periods: Period[] = []
  let rest = folded
  for (const form of DATE_FORMS) {
    periods.push(...[...rest.matchAll(form)].flatMap(({ groups = {} }) => periodOfDate(groups, today) ?? []))
    rest = rest.replace(form, ' ')
  }
  return covering(periods)
}

/** A weekday is the one in the week that the text names, or else the latest before today. */
function latestWeekday(weekday: number, today: string, span?: Period): string {
  const last = span && addDays(span.from, 6) === span.to ? span.to : addDays(today, -1)
  return addDays(last, -((weekdayOf(last) - weekday + 7) % 7))
}

/** "Monday", 「先週の金曜」, "from Monday to Wednesday", "over the weekend". */
function weekdaysIn(folded: string, today: string, span: Period | undefined): Period | undefined {
  const { weekdays, weekend } = matchers()
  const named = weekdays
    .flatMap((matcher, weekday) =>
      matcher.matches(folded).map((name) => ({ weekday, at: folded.indexOf(name) })),
    )
    .sort((a, b) => a.at - b.at)
    .map(({ weekday }) => weekday)
  const [first, ...others] = named.length === 0 && weekend.test(folded) ? [SATURDAY, SUNDAY] : named
  if (first === undefined) return undefined
  const from = latestWeekday(first, today, span)
  return { from, to: addDays(from, ((others.at(-1) ?? first) - first + 7) % 7) }
}

/** The days, up to today, that a text speaks of, in English, Japanese or Chinese. */
export function periodIn(text: string, today: string): Period | undefined {
  const folded = fold(text.slice(0, READ_LIMIT)).trim()
  const span = spanIn(folded, today)
  const period = datesIn(folded, today) ?? weekdaysIn(folded, today, span) ?? span
  if (!period || period.from > today) return undefined
  return { from: period.from, to: matchers().since.test(folded) || period.to > today ? today : period.to }
}
