export default {
  title: 'Catch up on your past sessions',
  hint: 'She can learn from the dsh sessions that you had before she was installed. You see the cost first.',
  look: 'See what she could read',
  period: 'Period',
  periods: { all: 'All time', '1y': 'The last year', '90d': 'The last 90 days', '30d': 'The last 30 days' },
  nothing: 'Nothing to catch up on',
  nothingHint: 'She reads only sessions from before her installation, and none of them twice.',
  size: (sessions: number, tokens: number) =>
    `${sessions} ${sessions === 1 ? 'session' : 'sessions'}, about ${tokens.toLocaleString('en')} tokens`,
  confidential: 'Confidential',
  unreadable: (count: number) => `Sessions that dsh could not open, which are left out: ${count}.`,
  total: (size: string, models: string) => `In all: ${size}. They go to ${models}, with secrets masked.`,
  start: 'Start catching up',
  notNow: 'Not now',
  stop: 'Stop',
}
