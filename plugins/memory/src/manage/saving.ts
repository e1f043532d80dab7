// The writes that commands, the page and the tools have in common.

import * as v from 'valibot'
import { messages } from '../languages/messages.ts'
import { addDates, dueIn } from '../reminders/dates.ts'
import type { Moment } from '../reminders/due.ts'
import type { MemoryRuntime } from '../runtime.ts'
import type { Draft } from '../store/admission.ts'
import { Id } from '../store/format.ts'
import { isThread, type Memory } from '../store/memory.ts'
import type { MemoryStore } from '../store/memory-store.ts'
import { withWorkspaceMoved } from '../store/rewriting.ts'
import type { Place, Scope } from '../store/scope.ts'
import { MemoryWriter, type SaveResult } from '../store/writer.ts'

export const ById = v.object({ id: Id })

/** The model knows a memory by its cue's key, such as `m:<id>` or `rule:<id>`, and may pass that on. */
export function parseId(key: string): { id: string } {
  if (!key) throw new Error(messages().editing.noId)
  return { id: key.trim().replace(/^(?:\w+:|#)/, '') }
}

export const momentOf = ({ state }: MemoryRuntime): Moment => ({
  now: state.now(),
  timeZone: state.presence().timeZone,
})

export function lookUp(store: MemoryStore, id: string): Memory {
  const memory = store.get(id)
  if (!memory) throw new Error(messages().editing.unknownId(id))
  return memory
}

export function lookUpLatest(store: MemoryStore, id: string): Memory {
  const memory = lookUp(store, id)
  if (store.isSuperseded(memory))
    throw new Error(messages().editing.superseded(id, store.latestOf(memory).id))
  return memory
}

/** Makes one write, decided on the latest state of the file. */
export function write<T>(
  { state, file }: MemoryRuntime,
  change: (writer: MemoryWriter, store: MemoryStore) => T,
): Promise<T> {
  return file.append((store) => {
    const writer = new MemoryWriter(store, state.now())
    const result = change(writer, store)
    return { entries: writer.entries, result }
  })
}

export const save = (runtime: MemoryRuntime, draft: Draft): Promise<SaveResult> =>
  write(runtime, (writer) => writer.add(draft))

/** Gives "tomorrow" its date, and a plan the due date that its text names. A rule holds on every day. */
export async function withDates(draft: Draft, moment: Moment): Promise<Draft> {
  if (draft.kind === 'rule') return draft
  const { text, due } = await addDates(draft.text, moment)
  const kind = due !== undefined && draft.kind === 'user' ? 'plan' : draft.kind
  const named = draft.due ?? due ?? (kind === 'plan' ? await dueIn(draft.text, moment) : undefined)
  return { ...draft, kind, text, due: named }
}

/** The place and scope that keep a draft in exactly this workspace or, without one, everywhere. */
export function placedIn(workspace: string | undefined, saidIn?: string): Pick<Draft, 'place' | 'scope'> {
  const folder = workspace ?? saidIn
  return {
    place: folder === undefined ? undefined : { workspace: folder, confidential: false },
    scope: workspace === undefined ? 'everywhere' : 'here',
  }
}

/** The place and scope for a memory that is moved from within a conversation. */
export function movedTo(scope: Scope, place: Place): Pick<Draft, 'place' | 'scope'> {
  if (place.confidential && scope === 'everywhere') throw new Error(messages().editing.confidential)
  return { place, scope }
}

/** Replaces a memory with a changed version, so that the earlier one stays viewable as its history. */
export function revise(
  runtime: MemoryRuntime,
  id: string,
  changesTo: (memory: Memory) => Partial<Draft>,
): Promise<SaveResult> {
  return write(runtime, (writer, store) => {
    const memory = lookUpLatest(store, id)
    const { id: _id, createdAt: _createdAt, workspace, saidIn, proposedKind: _proposedKind, ...kept } = memory
    const changes = changesTo(memory)
    // What was worked out from the old words, or for the old date, would mislead about the new.
    const reworded = (changes.text ?? memory.text) !== memory.text && {
      keywords: undefined,
      keywordsAt: undefined,
    }
    const refiled = (changes.kind ?? memory.kind) !== memory.kind && { personal: undefined }
    const rescheduled = (changes.due ?? memory.due) !== memory.due && {
      closedAt: undefined,
      remindedAt: undefined,
    }
    return writer.add({
      ...kept,
      ...placedIn(workspace, saidIn),
      ...reworded,
      ...refiled,
      ...rescheduled,
      withheldAt: undefined,
      confirmedAt: undefined,
      ...changes,
      source: { ...memory.source, job: undefined, edited: true },
      supersedes: [id],
    })
  })
}

/** Marks a reminder done or dismissed, or a thread or plan resolved. */
export function close(runtime: MemoryRuntime, id: string): Promise<void> {
  return write(runtime, (writer, store) => {
    const memory = lookUpLatest(store, id)
    if (!isThread(memory)) throw new Error(messages().editing.cannotClose(id))
    writer.close(memory)
  })
}

export async function moveWorkspace(
  { file }: MemoryRuntime,
  { from, to }: { from: string; to: string },
): Promise<void> {
  if ((await file.read()).all.some(({ workspace, saidIn }) => (workspace ?? saidIn) === from))
    await file.replaceStreaming((lines) => withWorkspaceMoved(lines, from, to))
}
