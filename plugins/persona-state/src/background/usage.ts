import * as v from 'valibot'
import type { Action, UsageReport } from '../contract/index.ts'
import { describeRoute } from '../host/llm.ts'
import { backgroundMessages } from '../languages/background-messages.ts'
import type { Journal } from './journal.ts'
import { type Ledger, totalOf } from './ledger.ts'
import type { Queue } from './queue.ts'

/** Enough to show a run of failures without filling the screen. The journal has the rest. */
const RECENT_CALLS = 5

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
    command: {
      name: 'usage',
      get summary() {
        return backgroundMessages().usage.summary
      },
      group: 'overview',
      format: formatUsage,
    },
  } satisfies Action<object, UsageReport>
}

function formatUsage({ dailyCap, today, week, month, jobs, recent }: UsageReport): string {
  const messages = backgroundMessages().usage
  const outcomes: Record<string, string> = messages.outcomes
  const purposes = month.map(
    ({ purpose, calls, input, output }) => `  ${purpose}: ${messages.purpose(calls, input, output)}`,
  )
  const calls = recent.map(({ at, purpose, route, usage, outcome, detail }) => {
    const when = new Date(at).toLocaleString('sv').slice(0, -3)
    const result = `${outcomes[outcome] ?? outcome}${detail ? ` (${detail})` : ''}`
    return `  ${when} ${messages.call(purpose, describeRoute(route), result, messages.tokens(totalOf([usage])))}`
  })
  return [
    messages.heading,
    messages.today(messages.tokens(today), dailyCap === null ? messages.noCap : messages.cap(dailyCap)),
    messages.lastDays(7, messages.tokens(week)),
    messages.lastDays(30, messages.tokens(totalOf(month))),
    ...purposes,
    messages.jobs(jobs.waiting, jobs.abandoned),
    ...(calls.length > 0 ? [messages.latest, ...calls] : []),
    messages.seePreview,
  ].join('\n')
}
