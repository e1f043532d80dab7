export default {
  summaries: {
    start: 'Learn from your dsh sessions from before her installation, after showing the cost',
    status: 'Show how far the catch-up has come',
    stop: 'Stop the catch-up, and keep what it has learned',
  },
  size: (sessions: number, tokens: number) =>
    `${sessions} ${sessions === 1 ? 'session' : 'sessions'}, about ${tokens.toLocaleString('en')} tokens`,
  offer: (size: string) => `She can catch up on ${size}. No model has read them for her yet.`,
  span: (since: string | undefined, before: string) =>
    `They are from ${since ? `between ${since} and` : 'before'} her installation on ${before}.`,
  leftOut: 'left out',
  confidential: ' (confidential)',
  readBy: (models: string) => `They would be sent to ${models || 'no model'}, with secrets masked.`,
  howToStart: (command: string) =>
    `To start: ${command}\nTo leave workspaces out, add --except with their numbers or names, separated by commas.`,
  nothing: (before: string) =>
    `There is nothing to catch up on. She reads only sessions from before her installation on ${before}, reads none twice, and leaves out those where you turned her off.`,
  nothingToStart: 'There is nothing to catch up on in that period and those workspaces.',
  unreadable: (count: number) => `Sessions that dsh could not open, which are left out: ${count}.`,
  unknownPeriod: 'Give a period such as 30d, 2 weeks, 6 months, 2026-10-01 or all.',
  unknownWorkspace: (name: string) =>
    `Nothing was started: "${name}" is none of the workspaces that /persona catch-up lists for that period.`,
  noLearner: 'Catch-up needs her to be on, and the memory layer to be on without `capture: false`.',
  neverRun: 'No catch-up has been started. /persona catch-up shows what she could read.',
  progress: (read: number, turns: number) => `Catch-up: ${read} of ${turns} turns read.`,
  states: {
    running: 'It is running in the background.',
    paused: 'It waits while learning is paused. /persona learning on resumes it.',
    capped: 'It goes on tomorrow, since it leaves half of background.dailyTokens for your conversations.',
    off: 'It waits until she and the memory layer are on.',
    stopped: 'It was stopped. A new one reads only what is left.',
    finished: 'It is finished.',
  },
  failing: (cause: string) => `The last call failed: ${cause}. /persona retry tries again at once.`,
  passedOver: 'The others were turned off or erased meanwhile, or the model gave no usable answer.',
  howToFollow: 'Follow it with /persona catch-up status, or end it with /persona catch-up stop.',
}
