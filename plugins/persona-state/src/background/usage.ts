import * as v from 'valibot'
import type { Action, UsageReport } from '../contract/index.ts'
import { describeRoute } from '../host/llm.ts'
import type { Journal } from './journal.ts'
import { type Ledger, totalOf } from './ledger.ts'
import type { Queue } from './queue.ts'

/** Enough to show a run of failures without filling the screen. The journal has the rest. */
const RECENT_CALLS = 5

const figure = (count: number) => count.toLocaleString('en')
export const counted = (count: number, noun: string) => `${figure(count)} ${noun}${count === 1 ? '' : 's'}`

export function usageAction(cap: number | false, ledger: Ledger, journal: Journal, queue: Queue) {
  return {
    name: 'usage',
    input: v.object({}),
    run() {
      const abandoned = queue.read().filter(({ state }) => state === 'abandoned').length
      return {
        dailyCap: cap === false ? null : cap,
        today: totalOf(ledger.spending(1)),
        week: totalOf(ledger.spending(7)),
        month: ledger.spending(30),
        jobs: { waiting: queue.read().length - abandoned, abandoned },
        recent: journal.read().slice(-RECENT_CALLS),
      }
    },
    command: { name: 'usage', summary: 'What her background model calls cost', format: formatUsage },
  } satisfies Action<object, UsageReport>
}

function formatUsage({ dailyCap, today, week, month, jobs, recent }: UsageReport): string {
  const purposes = month.map(
    ({ purpose, calls, input, output }) =>
      `  ${purpose}: ${counted(calls, 'call')}, ${figure(input)} in, ${figure(output)} out`,
  )
  const calls = recent.map(({ at, purpose, route, usage, outcome, detail }) => {
    const when = new Date(at).toLocaleString('sv').slice(0, -3)
    const result = detail ? `${outcome} (${detail})` : outcome
    return `  ${when} ${purpose} on ${describeRoute(route)}: ${result}, ${counted(totalOf([usage]), 'token')}`
  })
  return [
    'Background model calls',
    `Today: ${counted(today, 'token')} (${dailyCap === null ? 'no cap' : `the cap is ${figure(dailyCap)}`})`,
    `Last 7 days: ${counted(week, 'token')}`,
    `Last 30 days: ${counted(totalOf(month), 'token')}`,
    ...purposes,
    `Jobs: ${jobs.waiting} waiting, ${jobs.abandoned} given up`,
    ...(calls.length > 0 ? ['Latest calls:', ...calls] : []),
    '/persona preview shows what she adds to the conversation itself.',
  ].join('\n')
}
