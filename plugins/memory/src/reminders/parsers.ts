// chrono-node's parsers for English, Japanese and Chinese, with the everyday phrases that they lack.
import type { Chrono, ParsedResult, Parser, ParsingContext } from 'chrono-node'
import { DAY } from '../store/memory.ts'

const MINUTE = 60_000
const JAPANESE_UNITS: Readonly<Record<string, number>> = {
  分: MINUTE,
  時間: 60 * MINUTE,
  日: DAY,
  週間: 7 * DAY,
}
const JAPANESE_WEEKS = ['今週', '来週', '再来週']
const JAPANESE_WEEKDAYS = '月火水木金土日'

const dayOf = (date: Date) => ({ year: date.getFullYear(), month: date.getMonth() + 1, day: date.getDate() })
const daysAfter = (now: Date, days: number, months = 0) =>
  dayOf(new Date(now.getFullYear(), now.getMonth() + months, now.getDate() + days))

/** The next time that the month has this day, today included. */
const nextDayOfMonth = (now: Date, day: number) =>
  daysAfter(now, day - now.getDate(), day < now.getDate() ? 1 : 0)
const endOfMonth = (now: Date, monthsAhead: number) => daysAfter(now, -now.getDate(), monthsAhead + 1)

type Components = Parameters<ParsingContext['createParsingComponents']>[0]

const parser = (pattern: RegExp, read: (now: Date, ...groups: string[]) => Components): Parser => ({
  pattern: () => pattern,
  extract: (context, [, ...groups]) =>
    context.createParsingComponents(
      read(context.refDate, ...groups.map((group) => group?.normalize('NFKC'))),
    ),
})

const ENGLISH = [
  parser(/\b(?:the )?day after tomorrow\b/i, (now) => daysAfter(now, 2)),
  parser(/\b(?:on )?the ([12]?\d|3[01])(?:st|nd|rd|th)\b(?! of)/i, (now, day) =>
    nextDayOfMonth(now, Number(day)),
  ),
]

const JAPANESE = [
  parser(/明後日|あさって/, (now) => daysAfter(now, 2)),
  parser(/一昨日|おととい/, (now) => daysAfter(now, -2)),
  parser(/([\d０-９]+)(分|時間|日|週間)後/, (now, count, unit) => {
    const milliseconds = Number(count) * (JAPANESE_UNITS[unit] as number)
    if (unit === '日' || unit === '週間') return daysAfter(now, milliseconds / DAY)
    const then = new Date(now.getTime() + milliseconds)
    return { ...dayOf(then), hour: then.getHours(), minute: then.getMinutes() }
  }),
  parser(/([\d０-９]+)[かヶカケヵ]月後/, (now, count) => daysAfter(now, 0, Number(count))),
  parser(/来月(?:の?([\d０-９]{1,2})日)?/, (now, day) =>
    daysAfter(now, day ? Number(day) - now.getDate() : 0, 1),
  ),
  parser(/(朝|夕方|夜)の?(1[01]|[4-9])時(?!間)(?:(半)|([0-5]?\d)分)?/, (_, part, hour, half, minute) => ({
    hour: Number(hour) + (part === '朝' ? 0 : 12),
    minute: half ? 30 : Number(minute ?? 0),
  })),
  parser(/(?<![\d０-９])(?:今|(来))?月末/, (now, next) => endOfMonth(now, next ? 1 : 0)),
  // Without に or まで, "15日" may as well be a length of time.
  parser(/(?<![\d０-９月の])([12]?\d|3[01])日(?=に(?![\d一]回)|まで)/, (now, day) =>
    nextDayOfMonth(now, Number(day)),
  ),
  parser(/(今週(?=の?.曜)|再来週|来週)(?:の?([月火水木金土日])曜日?)?/, (now, week, weekday) => {
    // A week starts on Monday.
    const shift = weekday ? JAPANESE_WEEKDAYS.indexOf(weekday) - ((now.getDay() + 6) % 7) : 0
    return daysAfter(now, 7 * JAPANESE_WEEKS.indexOf(week) + shift)
  }),
]

const CHINESE = [
  parser(/(?<![\d一二三四五六七八九十])(?:(下)个?|这个?|本)?月底/, (now, next) =>
    endOfMonth(now, next ? 1 : 0),
  ),
  parser(/下个?月([12]?\d|3[01])[号日]/, (now, day) => daysAfter(now, Number(day) - now.getDate(), 1)),
]

function extended(chrono: Chrono, parsers: readonly Parser[]): Chrono {
  const copy = chrono.clone()
  copy.parsers.unshift(...parsers)
  return copy
}

/** The library is large, and most sessions never read a date. */
async function load(): Promise<Chrono[]> {
  const [en, ja, zh] = await Promise.all([
    import('chrono-node/en'),
    import('chrono-node/ja'),
    import('chrono-node/zh'),
  ])
  return [
    extended(en.casual, ENGLISH),
    extended(ja.casual, JAPANESE),
    extended(zh.hans.casual, CHINESE),
    zh.hant.casual,
  ]
}

let loaded: Promise<Chrono[]> | undefined

/**
 * Every date in a text, left to right. Where two languages read the same words, the longer reading is kept.
 * `now` is a date whose local fields show the user's clock, since some parsers know no other time zone.
 */
export async function parseDates(text: string, now: Date, forwardDate: boolean): Promise<ParsedResult[]> {
  loaded ??= load()
  const results = (await loaded)
    .flatMap((chrono) => chrono.parse(text, now, { forwardDate }))
    .sort((a, b) => b.text.trim().length - a.text.trim().length)
  const kept: ParsedResult[] = []
  for (const result of results) {
    const overlaps = ({ index, text }: ParsedResult) =>
      index < result.index + result.text.length && result.index < index + text.length
    if (!kept.some(overlaps)) kept.push(result)
  }
  return kept.sort((a, b) => a.index - b.index)
}
