// The journal's lines in a memory export: one `{"journal": …}` for each entry, after the memories.
import { maskSecrets } from '@persona-core/secrets'
import * as v from 'valibot'
import { linesOf } from '../store/format.ts'
import { accountFrom, type Entries, JournalEntry } from './entry.ts'
import { type Journal, withoutForgotten } from './journal.ts'

const JournalLine = v.object({ version: v.literal(1), journal: JournalEntry })

const masked = (entry: JournalEntry): JournalEntry => ({
  ...entry,
  ...accountFrom((section) => entry[section].map(maskSecrets)),
  standIns: entry.standIns.map(({ turn, text }) => ({ turn, text: maskSecrets(text) })),
})

export const exportJournal = (journal: Journal): string =>
  journal
    .entries()
    .map((entry) => `${JSON.stringify({ version: 1, journal: masked(entry) })}\n`)
    .join('')

function entryIn(line: Uint8Array): JournalEntry | undefined {
  const text = new TextDecoder().decode(line)
  if (!text.includes('"journal"')) return undefined
  try {
    return v.parse(JournalLine, JSON.parse(text)).journal
  } catch {
    // The reader of memories reports the line, with its number.
    return undefined
  }
}

/** Takes the journal out of an export. Its lines are left blank, so that the others keep their numbers. */
export function splitOffJournal(bytes: Uint8Array): { entries: Entries; rest: Uint8Array } {
  const lines = [...linesOf(bytes)].map((line) => ({ line, entry: entryIn(line) }))
  return {
    entries: lines.flatMap(({ entry }) => entry ?? []),
    rest: Buffer.concat(lines.map(({ line, entry }) => (entry ? Buffer.from('\n') : line))),
  }
}

/** Adds the entries that are missing, less the lines that hold one of the `forgotten` texts. Returns how many. */
export async function importJournal(
  journal: Journal,
  entries: Entries,
  forgotten: readonly string[],
): Promise<number> {
  if (entries.length === 0) return 0
  const cleared = entries.map((entry) => withoutForgotten(masked(entry), { texts: forgotten, turns: [] }))
  let count = 0
  await journal.update((stored) => {
    // Its days may have been folded here since the export was made.
    const isKnown = (entry: JournalEntry) =>
      stored.some(
        ({ id, workspace, span, from, to }) =>
          id === entry.id ||
          (span !== 'stretch' && workspace === entry.workspace && from <= entry.from && entry.to <= to),
      )
    const missing = [...new Map(cleared.map((entry) => [entry.id, entry])).values()].filter(
      (entry) => !isKnown(entry),
    )
    count = missing.length
    return [...stored, ...missing]
  })
  return count
}
