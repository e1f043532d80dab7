// Reads what follows `/persona catch-up`.
import { homedir } from 'node:os'
import { basename, resolve } from 'node:path'
import { fold } from '@persona-core/text'
import { catchUpMessages } from '../languages/catch-up-messages.ts'
import { periodWords } from '../languages/period-words.ts'

const DAY_MS = 86_400_000
const DAYS_IN = { day: 1, week: 7, month: 30, year: 365 }
const UNITS = ['day', 'week', 'month', 'year'] as const

const anyLanguage = (list: keyof typeof periodWords.en) =>
  Object.values(periodWords)
    .flatMap((words) => words[list].map(fold))
    .sort((a, b) => b.length - a.length)
    .join('|')

/** When a period such as `30d`, `last 3 months` or `2026-10-01` begins. Null stands for all time. */
export function startOfPeriod(period: string, now: number): number | null {
  const text = fold(period)
    .replace(new RegExp(anyLanguage('filler'), 'g'), '')
    .trim()
  if (new RegExp(`^(?:${anyLanguage('all')})?$`).test(text)) return null

  const date = /^(\d{4})[-/年](\d\d?)(?:[-/月](?:(\d\d?)日?)?)?$/.exec(text)
  if (date) {
    const [year, month, day] = [Number(date[1]), Number(date[2]) - 1, Number(date[3] ?? 1)]
    const start = new Date(year, month, day)
    if (start.getMonth() === month) return start.getTime()
  }
  for (const unit of UNITS) {
    const span = new RegExp(`^(\\d{1,4})? ?(?:${anyLanguage(unit)})$`).exec(text)
    if (span) return now - Number(span[1] ?? 1) * DAYS_IN[unit] * DAY_MS
  }
  throw new Error(catchUpMessages().unknownPeriod)
}

/** `30d --except shop, "my blog" --yes`. A list is split at commas, since a path may hold spaces. */
export function parseCatchUp(rest: string) {
  const YES = /(?:^|\s)--yes(?=\s|$)/g
  const [period = '', ...lists] = rest.replace(YES, '').split(/(?:^|\s)--except(?:[\s=]+|$)/)
  const except = lists
    .flatMap((list) => list.split(/[,，、]/))
    .map((name) => name.trim().replace(/^(["'])(.*)\1$/, '$2'))
  return { period: period.trim(), except, yes: rest.search(YES) >= 0 }
}

/**
 * The workspaces that the user means, each by its number in the list, its folder's name or its path. A name that
 * matches none is an error, since a mistyped one would let in what they wanted left out.
 */
export function namedWorkspaces(names: readonly string[], paths: readonly string[], cwd: string): string[] {
  return names.flatMap((name) => {
    const asPath = name && resolve(cwd, name.replace(/^~(?=[\\/]|$)/, homedir))
    const found = paths.filter(
      (path, index) => path === asPath || basename(path) === name || `${index + 1}` === name,
    )
    if (found.length === 0) throw new Error(catchUpMessages().unknownWorkspace(name))
    return found
  })
}
