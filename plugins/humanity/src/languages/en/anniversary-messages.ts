import { counted } from '@persona-core/text/messages'

export default {
  summaries: {
    list: 'List the dates that she keeps',
    add: 'Give her a date to mention each year',
    remove: 'Remove one of your dates',
  },
  firstDay: 'The day you first talked',
  none: 'No anniversaries yet. Add one with /persona anniversary add <date> <label>.',
  row: (label: string, next: string) => `${label} (next on ${next})`,
  unknown: (label: string) => `There is no anniversary called "${label}". /persona anniversary lists them.`,
  ambiguous: (label: string) => `Several are called "${label}". Put the date before the label.`,
  notDate: 'must be a real date, written YYYY-MM-DD or MM-DD',
  noLabel: 'must say what the day is',
  labelTooLong: (limit: number) => `must be at most ${limit} characters`,
  full: (limit: number) => `She keeps at most ${limit} anniversaries. Remove one first.`,
  erased: (date: string) => `the anniversary on ${date}`,
  status: (date: string, timeZone: string, count: number) =>
    `For her it is ${date} (${timeZone}), and she keeps ${counted(count, 'anniversary', 'anniversaries')} of yours.`,
}
