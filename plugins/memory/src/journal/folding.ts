// Keeps the journal small: old stretches become weeks, and old weeks become months. No model is asked, so it costs
// nothing, works while learning is paused, and can invent nothing.
import { idFrom } from '../store/memory.ts'
import type { Section } from './api.ts'
import { addDays, periodAround } from './calendar.ts'
import { accountFrom, accountOf, type Entries, type JournalEntry, linesOf } from './entry.ts'

/** Long enough for a question about any day of the last month. */
const DAYS_AS_STRETCHES = 35
/** Half a year, the reach of a performance review. */
const DAYS_AS_WEEKS = 183
/** Scripts can start hundreds of sessions a day. Past this many stretches, the oldest are folded early. */
const MOST_STRETCHES = 400
/** The file is rewritten after every turn of work. Past this size, the oldest entries go. */
export const MOST_CHARACTERS = 1_000_000

/** How many lines a week or a month keeps. Requests that no model read are counted under `asked`. */
export const FOLDED_LINES: Record<Section, number> = {
  asked: 12,
  done: 20,
  decided: 10,
  open: 4,
  commits: 12,
  commands: 4,
}

/** Every entry gets an equal share, from its first line on. If even that is too many, they are sampled evenly. */
function shareOut(lists: readonly (readonly string[])[], limit: number): string[] {
  const filled = lists.filter((list) => list.length > 0)
  const share = filled.flat().length <= limit ? limit : Math.max(1, Math.floor(limit / filled.length))
  const lines = [...new Set(filled.flatMap((list) => list.slice(0, share)))]
  if (lines.length <= limit) return lines
  return Array.from(
    { length: limit },
    (_, index) => lines[Math.floor((index * lines.length) / limit)] as string,
  )
}

function linesToFold(entries: Entries, section: Section): (readonly string[])[] {
  // What an earlier entry left open was probably finished by a later one.
  if (section === 'open') return entries.slice(-1).map(({ open }) => open)
  // Where the outcome is known, the request adds little.
  if (section === 'asked')
    return entries
      .filter(({ span, done }) => span !== 'stretch' || done.length === 0)
      .map((entry) => accountOf(entry).asked)
  return entries.map((entry) => entry[section])
}

function merged(entries: Entries, span: 'week' | 'month', key: string): JournalEntry {
  const days = entries.flatMap(({ from, to }) => [from, to]).sort()
  const { workspace, at } = entries.at(-1) as JournalEntry
  return {
    id: idFrom(key),
    workspace,
    span,
    from: days[0] as string,
    to: days.at(-1) as string,
    at,
    turns: [],
    standIns: [],
    ...accountFrom((section) => shareOut(linesToFold(entries, section), FOLDED_LINES[section])),
  }
}

/** Names the week or month that an entry goes into. A week is cut at the end of a month, so that it is in one. */
export const foldingKeyOf = ({ workspace, from }: JournalEntry, span: 'week' | 'month'): string =>
  [workspace, span, from.slice(0, 7), periodAround(from, span).from].join('\n')

/** Merges the entries that are due, by workspace, with the week or month that may be there already. */
function foldInto(
  entries: Entries,
  span: 'week' | 'month',
  isDue: (entry: JournalEntry) => boolean,
): Entries {
  const joins = (entry: JournalEntry) => entry.span === span || isDue(entry)
  const groups = Map.groupBy(
    entries.filter((entry) => joins(entry) && linesOf(entry).length > 0),
    (entry) => foldingKeyOf(entry, span),
  )
  return [
    ...entries.filter((entry) => !joins(entry)),
    ...[...groups].flatMap(([key, group]) => (group.some(isDue) ? [merged(group, span, key)] : group)),
  ].sort((a, b) => a.at - b.at)
}

function withinSize(entries: Entries): Entries {
  let room = MOST_CHARACTERS
  const overflow = entries.findLastIndex((entry) => {
    room -= JSON.stringify(entry).length
    return room < 0
  })
  return entries.slice(overflow + 1)
}

/** The journal as it should be kept on this day, oldest first. */
export function foldOldEntries(entries: Entries, today: string): Entries {
  const stretches = entries.filter(({ span }) => span === 'stretch').sort((a, b) => a.at - b.at)
  // Folding well below the limit keeps it from happening again after every turn.
  const surplus = new Set(stretches.length > MOST_STRETCHES ? stretches.slice(0, MOST_STRETCHES / 4) : [])
  const endedBefore = ({ from }: JournalEntry, unit: 'week' | 'month', days: number) =>
    periodAround(from, unit).to < addDays(today, -days)
  const weeks = foldInto(
    entries,
    'week',
    (entry) =>
      surplus.has(entry) || (entry.span === 'stretch' && endedBefore(entry, 'week', DAYS_AS_STRETCHES)),
  )
  return withinSize(
    foldInto(weeks, 'month', (entry) => entry.span === 'week' && endedBefore(entry, 'month', DAYS_AS_WEEKS)),
  )
}
