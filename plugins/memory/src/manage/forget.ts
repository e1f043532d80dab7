// Forgetting: one memory, a workspace's or all, and withholding while an erasure waits for the user.

import { rm } from 'node:fs/promises'
import type { Erased, Erasure } from 'dsh-persona-core-state'
import { dropVectors } from '../embeddings/vector-cache.ts'
import { messages } from '../languages/messages.ts'
import type { MemoryRuntime } from '../runtime.ts'
import { copiesOf } from '../store/copies.ts'
import { forgettingOf, turnsOf } from '../store/forgotten.ts'
import { type Forgetting, linesOf } from '../store/format.ts'
import type { Memory } from '../store/memory.ts'
import type { MemoryStore } from '../store/memory-store.ts'
import { lineFor, withoutAnyMemory, withoutMemories } from '../store/rewriting.ts'
import type { Consequences } from './api.ts'
import { lookUp, write } from './saving.ts'

/** Stored memories, and words of the conversation that may not have been learned yet. */
export interface Forgettable {
  readonly ids: readonly string[]
  readonly said?: { readonly text: string; readonly turns: Forgetting['turns'] }
}

/** Memories with their earlier versions, and the portrait if it was written from one of them. */
function withDependants(store: MemoryStore, chosen: readonly Memory[]): Memory[] {
  const memories = chosen.flatMap((memory) => [memory, ...store.historyOf(memory)])
  const ids = new Set(memories.map(({ id }) => id))
  // All editions go, or an older one would take the place of the latest.
  const isPortrayed = store.all.some(({ basis }) => basis?.some((id) => ids.has(id)))
  return [...new Set([...memories, ...store.all.filter(({ kind }) => isPortrayed && kind === 'portrait')])]
}

const goneWith = (store: MemoryStore, { ids }: Forgettable) =>
  withDependants(
    store,
    ids.map((id) => lookUp(store, id)),
  )

/** What the other layers are asked to erase. */
const erasureOf = (memories: readonly Memory[], said?: Forgettable['said']) =>
  ({
    kind: 'memory',
    texts: [...memories.map(({ text }) => text), ...(said?.text ? [said.text] : [])],
    turns: [...memories.flatMap(turnsOf), ...(said?.turns ?? [])],
  }) satisfies Erasure

/** The records that keep turns which are still waiting from teaching it to her again. */
function tracesOf(memories: readonly Memory[], said: Forgettable['said'], now: number): Forgetting[] {
  const facts = memories.filter(({ kind }) => kind !== 'portrait')
  return [
    ...facts.map((memory) => forgettingOf(memory.text, turnsOf(memory), now)),
    ...(said ? [forgettingOf(said.text, said.turns, now)] : []),
  ]
}

/** Also for after a merge or a restore, which take memories out of the file by themselves. */
export async function dropOrphanedVectors({ file, vectorsPath }: MemoryRuntime): Promise<void> {
  const store = await file.read()
  await dropVectors(vectorsPath, (id) => !store.get(id))
}

async function remove(
  runtime: MemoryRuntime,
  select: (store: MemoryStore) => readonly Memory[],
  tracesFor: (erased: readonly Memory[]) => readonly Forgetting[] = () => [],
): Promise<readonly Memory[]> {
  const { state, file } = runtime
  const removed = await file.rewrite(async (store, bytes) => {
    const erased = select(store)
    const ids = erased.map(({ id }) => id)
    const record =
      ids.length > 0 ? [{ forgottenAt: new Date(state.now()).toISOString(), turns: [], ids }] : []
    const kept = await withoutMemories(linesOf(bytes), erased, state.now())
    return { bytes: Buffer.concat([kept, ...[...tracesFor(erased), ...record].map(lineFor)]), result: erased }
  })
  await dropOrphanedVectors(runtime)
  return removed
}

/** What `forget` would take besides the memories themselves. It changes nothing. */
export async function consequencesOf(
  { state, file }: MemoryRuntime,
  what: Forgettable,
): Promise<Consequences> {
  const erased = goneWith(await file.read(), what)
  const others = erased.filter(({ id }) => !what.ids.includes(id))
  return {
    versions: others.filter(({ kind }) => kind !== 'portrait').length,
    portrait: others.some(({ kind }) => kind === 'portrait'),
    elsewhere: await state.describeErasure(erasureOf(erased, what.said)),
    copies: await copiesOf(file.path),
  }
}

export const describeCopies = (copies: readonly string[]): string[] =>
  copies.length > 0 ? [messages().erasing.copies(copies.join(', '))] : []

export function describeConsequences({ versions, portrait, elsewhere, copies }: Consequences): string[] {
  const words = messages().erasing
  const also = [
    ...(versions > 0 ? [words.versions(versions)] : []),
    ...(portrait ? [words.portrait] : []),
    ...elsewhere,
  ]
  return [...(also.length > 0 ? [words.also(also.join('; '))] : []), ...describeCopies(copies)]
}

/** The files that an erasure left: copies of the memory file, and any that the service found the text in. */
async function filesLeft({ file }: MemoryRuntime, { remaining }: Erased): Promise<string[]> {
  return [...new Set([...(await copiesOf(file.path)), ...remaining.filter((path) => path !== file.path)])]
}

/** Erases for good, here and in every layer, and names the files that may still hold it. */
export async function forget(runtime: MemoryRuntime, what: Forgettable): Promise<string[]> {
  const { state } = runtime
  const removed = await remove(
    runtime,
    (store) => goneWith(store, what),
    (erased) => tracesOf(erased, what.said, state.now()),
  )
  return filesLeft(runtime, await state.erase(erasureOf(removed, what.said)))
}

/** Takes memories out of use at once. They stay in the file until the user erases them or approves them again. */
export async function withhold(runtime: MemoryRuntime, what: Forgettable): Promise<void> {
  const now = runtime.state.now()
  const withheld = await write(runtime, (writer, store) => {
    const memories = what.ids.map((id) => lookUp(store, id))
    for (const memory of memories) writer.update(memory, { withheldAt: new Date(now).toISOString() })
    writer.entries.push(...tracesOf(memories, what.said, now))
    return memories
  })
  await runtime.journal.forget(erasureOf(withheld, what.said))
  // The turns in which it was said must not go to the background model, whatever becomes of the memory.
  await runtime.state.erase({ kind: 'memory', texts: [], turns: what.said?.turns ?? [] })
}

/** A repository that is nested in the workspace keeps its memories. */
export async function forgetWorkspace(runtime: MemoryRuntime, workspace: string): Promise<void> {
  const isThere = (memory: Memory) => {
    const home = memory.workspace ?? memory.saidIn
    return home !== undefined && runtime.state.appliesIn(workspace, home)
  }
  // An earlier version that applied somewhere else would otherwise come back into use.
  const select = (store: MemoryStore) => withDependants(store, store.all.filter(isThere))
  if ((await runtime.file.read()).all.some(isThere)) await remove(runtime, select)
}

/**
 * Forgets everything, and tells how many memories were in use. Its ids stop no import, because exporting, wiping
 * and importing is how a store is put in order. A file past its limit is wiped without being loaded or counted.
 */
export async function wipe(runtime: MemoryRuntime): Promise<{ count: number; copies: string[] }> {
  const { state, file, vectorsPath } = runtime
  const store = (await file.isPastLimit()) ? undefined : await file.read()
  const count = store?.current().length ?? 0
  try {
    // This comes first, since it stops the learning that would write to the file again.
    const erased = await state.erase({ ...erasureOf(store?.all ?? []), all: true })
    return { count, copies: await filesLeft(runtime, erased) }
  } finally {
    const ids = store?.all.map(({ id }) => id) ?? []
    const record = lineFor({ forgottenAt: new Date(state.now()).toISOString(), turns: [], ids, wiped: true })
    await file.replaceStreaming(async (lines) =>
      Buffer.concat([await withoutAnyMemory(lines), ...(ids.length > 0 ? [record] : [])]),
    )
    await rm(vectorsPath, { force: true })
  }
}
