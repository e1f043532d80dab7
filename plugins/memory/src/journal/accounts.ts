// The journal's part of memory's question: the model's account of each stretch of work.
import type { PastTurn, ReviewedTurn } from 'dsh-persona-core-state'
import * as v from 'valibot'
import type { MemoryRuntime } from '../runtime.ts'
import { wasForgotten } from '../store/forgotten.ts'
import type { Section } from './api.ts'
import { accountFrom, type Entries, entryOfTurn, type JournalEntry, SECTIONS, withWorkTurn } from './entry.ts'
import { dayAt } from './journal.ts'
import { shortened } from './stand-in.ts'

/** One line of a report. A command that is longer is left out, since half of one is of no use. */
const LINE_LENGTH = 240
/** These keep an entry to a few hundred tokens, however long the stretch. */
const MOST_LINES: Record<Section, number> = {
  asked: 4,
  done: 8,
  decided: 5,
  open: 5,
  commits: 10,
  commands: 5,
}
export const TOKENS_PER_ACCOUNT = 500

export const JOURNAL_INSTRUCTIONS = `journal: one entry for each stretch of work that is listed, as a colleague would note it for a standup, in the user's language. If the stretch has an entry so far, write the whole entry anew with the new turns worked in. Every part is a list of short lines, the most important first; leave out a part that is empty.
- asked: what the user wanted. done: what was really achieved, as the tool results show. decided: choices made, with the reason. open: what is unfinished, failing or next.
- commits: hash and subject of each commit made. commands: the few worth running again, exactly as they worked.
- Work only: nothing of the user's private life, and nothing that they took back. If a stretch was only talk, or only a question about earlier work, give just its number.`

const Lines = v.optional(
  v.union([
    v.array(v.string()),
    v.pipe(
      v.string(),
      v.transform((line) => [line]),
    ),
  ]),
  [],
)
export const Accounts = v.array(
  v.object({
    stretch: v.number(),
    ...v.entriesFromList(SECTIONS, Lines),
  }),
)

/** A stretch of work, with those of its turns that a review holds. */
export interface Stretch {
  readonly entry: JournalEntry
  readonly turns: readonly ReviewedTurn[]
}

/** A process that was killed before it settled a turn wrote no stand-in, so reviews add their turns of work too. */
function withTurns(entries: Entries, turns: readonly PastTurn[]): Entries {
  return turns.reduce(
    (all, { workspace, session, turn, at, timeZone }) =>
      withWorkTurn(all, { workspace, session, turn, at, day: dayAt(at, timeZone) }),
    entries,
  )
}

export function stretchesIn({ journal }: MemoryRuntime, work: readonly ReviewedTurn[]): Stretch[] {
  const entries = withTurns(journal.stored(), work)
  return [...Map.groupBy(work, (turn) => entryOfTurn(entries, turn) as JournalEntry)]
    .filter(([entry]) => !entry.deleted)
    .map(([entry, turns]) => ({ entry, turns }))
}

export function describeStretches(stretches: readonly Stretch[]): string {
  const lines = stretches.map(({ entry, turns }, index) => {
    const account = Object.entries(accountFrom((section) => entry[section])).filter(
      ([, lines]) => lines.length > 0,
    )
    const soFar =
      account.length > 0 ? ` Its entry so far: ${JSON.stringify(Object.fromEntries(account))}` : ''
    return `Stretch ${index + 1} has ${turns.map(({ number }) => `turn ${number}`).join(', ')}.${soFar}`
  })
  return `Stretches of work:\n${lines.join('\n') || 'none'}`
}

/** Puts the model's accounts in the place of the stand-ins. A stretch that it passed over keeps what it has. */
export async function writeAccounts(
  { file, journal }: MemoryRuntime,
  stretches: readonly Stretch[],
  accounts: v.InferOutput<typeof Accounts>,
): Promise<void> {
  const store = await file.read()

  function rewritten(entry: JournalEntry): JournalEntry {
    const index = stretches.findIndex(({ turns }) => turns.some((turn) => entryOfTurn([entry], turn)))
    const written = accounts.find(({ stretch }) => stretch === index + 1)
    const turns = stretches[index]?.turns
    if (!written || !turns || entry.deleted) return entry
    const since = Math.min(...turns.map(({ at }) => at))
    const account = accountFrom((section) =>
      written[section]
        .filter((line) => line.trim() !== '' && !wasForgotten(store, line, since))
        .filter((line) => section !== 'commands' || line.length <= LINE_LENGTH)
        .slice(0, MOST_LINES[section])
        .map((line) => (section === 'commands' ? line : shortened(line, LINE_LENGTH))),
    )
    const standIns = entry.standIns.filter(({ turn }) => !turns.some((read) => read.turn === turn))
    // New turns that were only talk take nothing away from the account of the earlier ones.
    return { ...entry, ...(Object.values(account).flat().length > 0 && account), standIns }
  }

  const answered = stretches.filter((_, index) => accounts.some(({ stretch }) => stretch === index + 1))
  await journal.update((entries) =>
    withTurns(
      entries,
      answered.flatMap(({ turns }) => turns),
    ).map(rewritten),
  )
}
