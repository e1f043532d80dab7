// Joins two machines' journals.
import type { Merged, Merging } from 'dsh-persona-core-state'
import { mergeMessages } from '../languages/merge-messages.ts'
import { accountFrom, type JournalEntry, linesOf } from './entry.ts'
import { FOLDED_LINES, foldingKeyOf, foldOldEntries } from './folding.ts'
import { JOURNAL_FILE, JOURNAL_FORMAT, type StoredJournal, withErased, withoutForgotten } from './journal.ts'

/** A stretch was worked on one machine, so the other holds at most an earlier state of it. */
function furtherOf(ours: JournalEntry, theirs: JournalEntry): JournalEntry {
  if (ours.deleted) return ours
  const lead = theirs.turns.length - ours.turns.length || ours.standIns.length - theirs.standIns.length
  return theirs.deleted || lead > 0 ? { ...theirs, workspace: ours.workspace } : ours
}

/** A week or a month that both have folded gets room for the lines of both. */
function joined(ours: JournalEntry, theirs: JournalEntry): JournalEntry {
  const days = [ours.from, ours.to, theirs.from, theirs.to].sort()
  return {
    ...ours,
    from: days[0] as string,
    to: days.at(-1) as string,
    ...accountFrom((section) =>
      [...new Set([...ours[section], ...theirs[section]])].slice(0, 2 * FOLDED_LINES[section]),
    ),
  }
}

/** An entry that is there again, as after an import, is not erased. */
function erasedIn({ entries, erased }: StoredJournal): Set<string> {
  const ids = new Set(erased)
  for (const { id, deleted } of entries) if (!deleted) ids.delete(id)
  return ids
}

const keyOf = (entry: JournalEntry) => (entry.span === 'stretch' ? entry.id : foldingKeyOf(entry, entry.span))

export function mergeJournal(merging: Merging, today: string): Merged {
  const ours = merging.ours.document(JOURNAL_FILE, JOURNAL_FORMAT)
  const theirs = merging.theirs.document(JOURNAL_FILE, JOURNAL_FORMAT)
  const [erasedHere, erasedThere] = [erasedIn(ours), erasedIn(theirs)]
  const incoming = theirs.entries
    .filter(({ id }) => !erasedHere.has(id))
    .map((entry) => ({
      ...withoutForgotten(entry, merging.forgotten),
      workspace: merging.workspaceHere(entry.workspace),
    }))
  const kept = ours.entries.filter(({ id, deleted }) => deleted || !erasedThere.has(id))
  const entries = new Map(kept.map((entry) => [entry.id, entry]))
  const idsByKey = new Map(kept.map((entry) => [keyOf(entry), entry.id]))
  const isKnown = ({ id, span }: JournalEntry) => span === 'stretch' && entries.has(id)

  // What is folded here by now must be folded first, or it would come in a second time.
  const unknown = foldOldEntries(
    incoming.filter((entry) => !isKnown(entry)),
    today,
  )
  for (const entry of [...incoming.filter(isKnown), ...unknown]) {
    const known = entries.get(idsByKey.get(keyOf(entry)) ?? entry.id)
    if (known) entries.set(known.id, (entry.span === 'stretch' ? furtherOf : joined)(known, entry))
    else if (linesOf(entry).length > 0 && !erasedHere.has(entry.id)) entries.set(entry.id, entry)
  }

  const before = new Map(ours.entries.map((entry) => [entry.id, JSON.stringify(entry)]))
  const changed = [...entries.values()].filter(
    (entry) => before.get(entry.id) !== JSON.stringify(entry),
  ).length
  const removed = ours.entries.length - kept.length
  if (changed + removed === 0) return { files: new Map() }
  const merged = withErased({ ...ours, entries: [...entries.values()].sort((a, b) => a.at - b.at) }, [
    ...erasedThere,
  ])
  const messages = mergeMessages()
  return {
    files: new Map([[JOURNAL_FILE, merging.encode(JOURNAL_FORMAT, merged)]]),
    changes: [
      ...(changed > 0 ? [messages.journal(changed)] : []),
      ...(removed > 0 ? [messages.journalErased(removed)] : []),
    ],
  }
}
