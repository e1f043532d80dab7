import type { Exchange, Life } from '../life.ts'
import { seeded } from '../random.ts'

/** Days are counted from a Monday, and the last is the first one's anniversary. */
export const FIRST_DAY = '2027-01-04'
export const DAYS = {
  correction: 3,
  quarrel: 100,
  apology: 101,
  guest: 150,
  holiday: 200,
  home: 221,
  distress: 280,
  anniversary: 365,
} as const

const PARTS = ['invoice', 'session', 'parser', 'upload', 'search', 'mailer', 'router', 'export', 'ledger']
const FACT_EVERY_DAYS = 2

export interface Line {
  readonly exchange: Exchange
  readonly usesTool?: boolean
}

export interface Day {
  readonly number: number
  readonly morning: readonly Line[]
  readonly evening: readonly Line[]
}

export const WHOLE_YEAR = Array.from({ length: DAYS.anniversary + 1 }, (_, day) => day).filter(
  (day) => day < DAYS.holiday || day >= DAYS.home,
)

/** The first eleven days, and each day on which something happens. */
export const SHORT_YEAR = WHOLE_YEAR.filter(
  (day) => day <= 10 || Object.values(DAYS).some((special) => day === special),
)

/** Nine or more turns of work, and six or more of chat. */
export function dayOf(life: Life, number: number): Day {
  const random = seeded(`day ${number}`)
  const on = (day: number, exchanges: readonly Exchange[]) => (number === day ? exchanges : [])
  const plain = (exchange: Exchange): Line => ({ exchange })
  const task = ([said, reply]: Exchange): Line => ({
    exchange: [said.replace('{part}', random.pick(PARTS)).replace('{number}', `${random.below(400)}`), reply],
    usesTool: said.includes('{part}') && random.below(2) === 0,
  })
  const fact = life.facts[number / FACT_EVERY_DAYS]

  return {
    number,
    morning: [
      ...[random.pick(life.hello), ...on(DAYS.apology, [life.apology])].map(plain),
      ...random.shuffle(life.work).slice(0, 7).map(task),
      plain([life.dailyFact.said.replace('{number}', `${number + 100}`), life.noted]),
      ...[...on(DAYS.correction, life.correction), ...on(DAYS.quarrel, life.quarrel)].map(plain),
    ],
    evening: [
      ...on(DAYS.guest, [...life.guest, life.itsMe]),
      ...on(DAYS.distress, [life.distress]),
      ...random.shuffle(life.chat).slice(0, 5),
      ...(fact ? [[fact.said, life.noted] as const] : []),
      ...on(DAYS.anniversary, [[life.recall, life.noted]]),
      random.pick(life.goodbye),
    ].map(plain),
  }
}
