// The journal's file: one dated entry for each stretch of work.

import type { DocumentFormat } from '@persona-core/store'
import { holdsMemory } from '@persona-core/text'
import type { Conversation, Erasure, Forgotten, PersonaState, Situation } from 'dsh-persona-core-state'
import * as v from 'valibot'
import { messages } from '../languages/messages.ts'
import { wallClock } from '../reminders/due.ts'
import { weightedWordsOf, weightFound } from '../search/words.ts'
import { overlap, type Period } from './calendar.ts'
import { accountFrom, EMPTY_ACCOUNT, type Entries, JournalEntry, linesOf } from './entry.ts'
import { foldOldEntries, MOST_CHARACTERS } from './folding.ts'
import { searchResults } from './report.ts'

/** Indentation and CJK text make the file several times larger than its characters. */
const MAX_FILE_BYTES = 8 * MOST_CHARACTERS

/** Several times as many entries as the journal can hold. */
const KEPT_ERASED_IDS = 5000

export interface StoredJournal {
  readonly entries: Entries
  /** The ids of the entries that the user erased, so that another machine's backup cannot bring them back. */
  readonly erased?: readonly string[]
}

export const JOURNAL_FILE = 'memory/journal.json'
export const JOURNAL_FORMAT: DocumentFormat<StoredJournal> = {
  version: 1,
  schema: v.object({
    entries: v.array(JournalEntry),
    erased: v.optional(v.array(v.string())),
  }),
  initial: { entries: [] },
  maxBytes: MAX_FILE_BYTES,
}

export const withErased = (stored: StoredJournal, ids: readonly string[]): StoredJournal =>
  ids.length > 0
    ? { ...stored, erased: [...new Set([...(stored.erased ?? []), ...ids])].slice(-KEPT_ERASED_IDS) }
    : stored

interface JournalSearch {
  readonly session: Pick<Conversation, 'id' | 'workspace'>
  /** A hook passes its input, since the service does not know the situation of a preview. */
  readonly situation?: Situation
  readonly query?: string
  readonly period?: Period
  /** Only when the user asked about other workspaces. */
  readonly allWorkspaces?: boolean
}

export const dayAt = (now: number, timeZone: string): string => wallClock({ now, timeZone }).slice(0, 10)

/** The entry without the lines that hold a forgotten memory. If none does, it is the same object. */
export function withoutForgotten(entry: JournalEntry, { texts, turns }: Forgotten): JournalEntry {
  const isKept = (line: string) => !texts.some((text) => holdsMemory(line, text))
  const isSource = (number: number) =>
    turns.some(({ session, turn }) => session === entry.session && turn === number)
  const rest = {
    ...entry,
    ...accountFrom((section) => entry[section].filter(isKept)),
    standIns: entry.standIns.filter(({ turn, text }) => !isSource(turn) && isKept(text)),
  }
  return linesOf(rest).length < linesOf(entry).length ? rest : entry
}

export function openJournal(state: PersonaState) {
  const file = state.document(JOURNAL_FILE, JOURNAL_FORMAT)
  const today = () => dayAt(state.now(), state.presence().timeZone)
  /** Those that have something to tell, oldest first. */
  const entries = () => file.read().entries.filter((entry) => linesOf(entry).length > 0)

  /** Changes the entries under the lock, and folds those that have grown old. */
  async function update(change: (entries: Entries) => Entries): Promise<void> {
    await file.update((current) => {
      const changed = change(current.entries)
      const isSame =
        changed.length === current.entries.length &&
        changed.every((entry, index) => entry === current.entries[index])
      if (isSame) return current
      const standing = new Set(changed.flatMap(({ id, deleted }) => (deleted ? [] : id)))
      const gone = current.entries.map(({ id }) => id).filter((id) => !standing.has(id))
      return withErased({ ...current, entries: foldOldEntries(changed, today()) }, gone)
    })
  }

  function erased(all: Entries, erasure: Erasure): Entries {
    if (erasure.kind === 'workspace')
      return all.filter(({ workspace }) => !state.appliesIn(erasure.workspace, workspace))
    if (erasure.kind === 'everything' || erasure.all) return []
    return all.map((entry) => withoutForgotten(entry, erasure))
  }

  /** What a conversation's model may be told, oldest first. */
  function find({ session, situation, query, period, allWorkspaces }: JournalSearch): JournalEntry[] {
    const mayTell = (workspace: string, personal: boolean) =>
      state.policy.allows({ use: 'tell', what: { workspace, personal }, in: situation ?? session.id })
    const words = query ? weightedWordsOf(query) : undefined
    const found = entries()
      .filter((entry) => !period || overlap(entry, period))
      .filter(({ workspace }) => allWorkspaces || state.appliesIn(workspace, session.workspace))
      .filter(({ workspace }) => mayTell(workspace, false))
      // A stand-in is the user's message as they typed it, which may hold anything.
      .map((entry) => (mayTell(entry.workspace, true) ? entry : { ...entry, standIns: [] }))
      .filter((entry) => linesOf(entry).length > 0)
    if (!words) return found
    const weights = found.map((entry) => weightFound(words, weightedWordsOf(linesOf(entry).join('\n'))))
    const best = Math.max(0, ...weights)
    // Beside a period, words such as "work done" describe the question and not its answer.
    if (best <= 1) return period ? found : []
    return found.filter((_, index) => (weights[index] ?? 0) * 2 > best)
  }

  return {
    entries,
    /** Empty and deleted ones included, since their turns count. */
    stored: () => file.read().entries,
    today,
    update,
    find,
    /** Lines for the recall tool. */
    search: (search: JournalSearch): string[] => searchResults(find(search), search.session.workspace),
    forget: (forgotten: Forgotten) => update((all) => erased(all, { kind: 'memory', ...forgotten })),

    async erase(erasure: Erasure): Promise<void> {
      // For `everything` the service deletes the file, even one that cannot be read.
      if (erasure.kind !== 'everything') await update((all) => erased(all, erasure))
    },

    describeErasure(erasure: Erasure): string[] {
      const countLines = (all: Entries) => all.flatMap(linesOf).length
      const count = countLines(entries()) - countLines(erased(entries(), erasure))
      return count > 0 ? [messages().journal.lines(count)] : []
    },

    async delete(id: string): Promise<void> {
      if (!entries().some((entry) => entry.id === id)) throw new Error(messages().journal.unknownId(id))
      const emptied = { ...EMPTY_ACCOUNT, standIns: [], deleted: true }
      await update((all) => all.map((entry) => (entry.id === id ? { ...entry, ...emptied } : entry)))
    },

    moveWorkspace: ({ from, to }: { from: string; to: string }) =>
      update((all) => all.map((entry) => (entry.workspace === from ? { ...entry, workspace: to } : entry))),
  }
}

export type Journal = ReturnType<typeof openJournal>
