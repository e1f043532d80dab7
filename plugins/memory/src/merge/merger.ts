// The layer's part in joining two machines: the memories and the journal.
import type { Forgotten, Merged, Merger, Merging } from 'dsh-persona-core-state'
import { mergeJournal } from '../journal/merge.ts'
import { mergeMessages } from '../languages/merge-messages.ts'
import { turnsOf } from '../store/forgotten.ts'
import type { Memory } from '../store/memory.ts'
import { MAX_FILE_BYTES } from '../store/memory-file.ts'
import { forgottenBy, recordsFor } from './forgetting.ts'
import { mergeMemories } from './memories.ts'
import { MEMORIES_FILE, readSide, type Side } from './side.ts'
import { fileWith } from './writing.ts'

const asForgotten = (memories: readonly Memory[]): Forgotten => ({
  texts: memories.map(({ text }) => text),
  turns: memories.flatMap(turnsOf),
})

const counted = (count: number, say: (count: number) => string) => (count > 0 ? [say(count)] : [])

function placedHere(side: Side, workspaceHere: Merging['workspaceHere']): Side {
  const memories = [...side.memories.values()].map(({ workspace, saidIn, ...memory }) => ({
    ...memory,
    workspace: workspace && workspaceHere(workspace),
    saidIn: saidIn && workspaceHere(saidIn),
  }))
  return { ...side, memories: new Map(memories.map((memory) => [memory.id, memory])) }
}

async function merge(merging: Merging, today: string): Promise<Merged> {
  const ours = await readSide(merging.ours)
  const theirs = placedHere(await readSide(merging.theirs), merging.workspaceHere)
  const { memories, erasedHere, keptOut } = mergeMemories(ours, theirs)
  const records = recordsFor(ours, theirs, [...erasedHere, ...keptOut], merging.ours.at)
  const { bytes, added, updated } = fileWith(ours, memories, records)
  const messages = mergeMessages()
  if (bytes && bytes.length > MAX_FILE_BYTES) throw new Error(messages.tooLarge)

  const forgotten = { ours: asForgotten(erasedHere), theirs: asForgotten(keptOut) }
  const journal = mergeJournal({ ...merging, forgotten: forgotten.theirs }, today)
  const superseded = new Set([...memories.values()].flatMap(({ supersedes }) => supersedes ?? []))
  const inUse = added.filter(({ id, withheldAt }) => !superseded.has(id) && !withheldAt)
  const rules = inUse.filter(({ kind }) => kind === 'rule').length
  const reminders = inUse.filter(({ remind }) => remind).length
  const newlyWithheld = [...memories.values()].filter(
    ({ id, withheldAt }) => withheldAt && !ours.memories.get(id)?.withheldAt,
  )
  return {
    files: new Map([...(bytes ? [[MEMORIES_FILE, bytes] as const] : []), ...journal.files]),
    forgotten,
    changes: [
      ...counted(inUse.length - rules - reminders, messages.memories),
      ...counted(rules, messages.rules),
      ...counted(reminders, messages.reminders),
      ...counted(added.filter(({ id }) => superseded.has(id)).length, messages.versions),
      ...counted(updated, messages.updated),
      ...counted(newlyWithheld.length, messages.withheld),
      ...counted(erasedHere.length, messages.erased),
      ...(journal.changes ?? []),
    ],
    notes: [
      ...counted(keptOut.length, messages.keptOut),
      ...counted(theirs.unreadableLines, messages.unreadable),
    ],
  }
}

const keepForgotten: Merger['keepForgotten'] = async (files, current) => {
  const backup = await readSide({ at: current.at, files })
  const now = await readSide(current)
  const since = { ...now, forgettings: now.forgettings.filter(({ wiped }) => !wiped) }
  const { erased } = forgottenBy(since, backup)
  const kept = new Map(backup.memories)
  for (const { id } of erased) kept.delete(id)
  const { bytes } = fileWith(backup, kept, recordsFor(backup, since, erased, current.at))
  return {
    files: new Map(bytes ? [[MEMORIES_FILE, bytes]] : []),
    notes: counted(erased.length, mergeMessages().keptOut),
    forgotten: asForgotten(erased),
  }
}

export const createMerger = (today: () => string): Merger => ({
  merge: (merging) => merge(merging, today()),
  keepForgotten,
})
