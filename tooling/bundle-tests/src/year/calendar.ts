// What the scripted user says on each day of the year.
import { seededRandom } from '../random.ts'
import type { Exchange, ScriptedUser } from '../scripted-user.ts'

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
export function dayOf(user: ScriptedUser, number: number): Day {
  const random = seededRandom(`day ${number}`)
  const on = (day: number, exchanges: readonly Exchange[]) => (number === day ? exchanges : [])
  const plain = (exchange: Exchange): Line => ({ exchange })
  const task = ([said, reply]: Exchange): Line => ({
    exchange: [said.replace('{part}', random.pick(PARTS)).replace('{number}', `${random.below(400)}`), reply],
    usesTool: said.includes('{part}') && random.below(2) === 0,
  })
  const fact = user.facts[number / FACT_EVERY_DAYS]

  return {
    number,
    morning: [
      ...[random.pick(user.hello), ...on(DAYS.apology, [user.apology])].map(plain),
      ...random.shuffle(user.work).slice(0, 7).map(task),
      plain([user.dailyFact.said.replace('{number}', `${number + 100}`), user.noted]),
      ...[...on(DAYS.correction, user.correction), ...on(DAYS.quarrel, user.quarrel)].map(plain),
    ],
    evening: [
      ...on(DAYS.guest, [...user.guest, user.itsMe]),
      ...on(DAYS.distress, [user.distress]),
      ...random.shuffle(user.chat).slice(0, 5),
      ...(fact ? [[fact.said, user.noted] as const] : []),
      ...on(DAYS.anniversary, [[user.recall, user.noted]]),
      random.pick(user.goodbye),
    ].map(plain),
  }
}
