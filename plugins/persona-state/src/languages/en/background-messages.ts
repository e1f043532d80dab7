import { counted } from '@persona-core/text/messages'

export default {
  failures: {
    empty: 'the model gave an empty answer',
    truncated: 'the answer was cut short',
    invalid: 'the model refused, or did not answer in the form asked for',
    error: 'the provider returned an error',
    timeout: 'the model did not answer in time',
    interrupted: 'the call was interrupted',
    capped: "today's token cap for background calls is reached (background.dailyTokens)",
    unavailable: 'no model is available',
    missingTurn: "a turn is missing from dsh's session log",
    layer: 'its layer failed',
  },
  noRoute: 'send a message first, or set background.route',
  doctor: {
    waiting: (jobs: number) => `Background: ${counted(jobs, 'job')} waiting.`,
    willRetry: (kind: string, cause: string) => `A ${kind} job will be retried: ${cause}.`,
    noProvider: (route: string) => `Background work for ${route} waits until dsh has that provider.`,
    capped: 'Learning waits until tomorrow: the daily token cap (background.dailyTokens) is reached.',
    gaveUp: (jobs: number, kind: string, cause: string) =>
      `Gave up on ${counted(jobs, 'background job')} (${kind}: ${cause}). /persona retry tries again.`,
  },
  retry: {
    summary: 'Try failed background jobs again now',
    started: (jobs: number) => `Trying ${counted(jobs, 'job')} again.`,
    none: 'No job has failed.',
  },
  usage: {
    summary: 'What her background model calls cost',
    heading: 'Background model calls',
    tokens: (count: number) => counted(count, 'token'),
    today: (tokens: string, cap: string) => `Today: ${tokens} (${cap})`,
    cap: (tokens: number) => `the cap is ${tokens.toLocaleString('en')}`,
    noCap: 'no cap',
    lastDays: (days: number, tokens: string) => `Last ${days} days: ${tokens}`,
    purpose: (calls: number, input: number, output: number) =>
      `${counted(calls, 'call')}, ${input.toLocaleString('en')} in, ${output.toLocaleString('en')} out`,
    jobs: (waiting: number, abandoned: number) => `Jobs: ${waiting} waiting, ${abandoned} given up`,
    latest: 'Latest calls:',
    call: (purpose: string, route: string, outcome: string, tokens: string) =>
      `${purpose} on ${route}: ${outcome}, ${tokens}`,
    seePreview: '/persona preview shows what she adds to the conversation itself.',
    outcomes: {
      ok: 'ok',
      empty: 'empty',
      truncated: 'truncated',
      invalid: 'invalid',
      error: 'error',
      timeout: 'timeout',
      interrupted: 'interrupted',
    },
  },
}
