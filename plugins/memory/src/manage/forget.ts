import { rm } from 'node:fs/promises'
import { setImmediate as yieldToEventLoop } from 'node:timers/promises'
import type { Erasure } from 'dsh-persona-core-state'
import { dropVectors } from '../embeddings/vector-cache.ts'
import type { MemoryRuntime } from '../runtime.ts'
import { forgettingOf, turnsOf } from '../store/forgotten.ts'
import { decodeLine, encodeLine, type Forgetting, linesOf } from '../store/format.ts'
import { appliesIn, DAY, idFrom, type Memory } from '../store/memory.ts'
import type { MemoryStore } from '../store/memory-store.ts'

/** By then no turn from before a forgetting is still waiting to be read. */
const FORGETTING_KEPT_MS = 90 * DAY

/** Every other line stays byte for byte, unreadable ones too unless they hold what is to go. */
async function without(bytes: Uint8Array, erased: readonly Memory[], now: number): Promise<Uint8Array[]> {
  const textsById = new Map(erased.map(({ id, text }) => [id, text]))
  const texts = new Set(textsById.values())

  function stays(line: Uint8Array): boolean {
    try {
      const entry = decodeLine(line, '')
      if (!entry) return true
      if ('forgottenAt' in entry) return now - Date.parse(entry.forgottenAt) < FORGETTING_KEPT_MS
      if ('update' in entry) return !textsById.has(entry.update)
      // A line that was copied by hand goes by an id of its own.
      return textsById.get(entry.id) !== entry.text && !textsById.has(idFrom(entry.id + entry.text))
    } catch {
      const raw = Buffer.from(line).toString()
      return ![...texts].some((text) => raw.includes(text) || raw.includes(JSON.stringify(text).slice(1, -1)))
    }
  }

  const kept: Uint8Array[] = []
  let count = 0
  for (const line of linesOf(bytes)) {
    if (stays(line)) kept.push(line)
    if (++count % 250 === 0) await yieldToEventLoop()
  }
  if (kept.length > 0 && kept.at(-1)?.at(-1) !== 0x0a) kept.push(Buffer.from('\n'))
  return kept
}

const lineOf = (forgetting: Forgetting) => Buffer.from(`${encodeLine(forgetting)}\n`)

/** Removes memories with their earlier versions, and every portrait that was written from one. */
async function remove(
  { state, file, vectorsPath }: MemoryRuntime,
  select: (store: MemoryStore) => readonly Memory[],
  traceOf: (memory: Memory) => Forgetting[],
): Promise<Memory[]> {
  const removed = await file.rewrite(async (store, bytes) => {
    const memories = [...new Set(select(store).flatMap((memory) => [memory, ...store.historyOf(memory)]))]
    const ids = new Set(memories.map(({ id }) => id))
    // All editions go, or an older one would take the place of the latest.
    const inPortrait = store.all.some(({ basis }) => basis?.some((id) => ids.has(id)))
    const erased = [...memories, ...store.all.filter(({ kind }) => inPortrait && kind === 'portrait')]
    const kept = await without(bytes, erased, state.now())
    return { bytes: Buffer.concat([...kept, ...memories.flatMap(traceOf).map(lineOf)]), result: erased }
  })
  await dropVectors(vectorsPath, new Set(removed.map(({ id }) => id)))
  return removed
}

const erasureOf = (memories: readonly Memory[]): Erasure => ({
  kind: 'memory',
  texts: memories.map(({ text }) => text),
  turns: memories.flatMap(turnsOf),
})

export function lookUp(store: MemoryStore, id: string): Memory {
  const memory = store.get(id)
  if (!memory) throw new Error(`No memory has the id ${id}. /persona memories lists them.`)
  return memory
}

export async function forget(runtime: MemoryRuntime, id: string): Promise<void> {
  const removed = await remove(
    runtime,
    (store) => [lookUp(store, id)],
    (memory) => (memory.kind === 'portrait' ? [] : [forgettingOf(memory, runtime.state.now())]),
  )
  await runtime.state.erase(erasureOf(removed))
}

export async function forgetWorkspace(runtime: MemoryRuntime, workspace: string): Promise<void> {
  const isThere = (memory: Memory) =>
    memory.workspace !== undefined && appliesIn({ workspace }, memory.workspace)
  if ((await runtime.file.read()).all.some(isThere))
    await remove(
      runtime,
      (store) => store.all.filter(isThere),
      () => [],
    )
}

/** Forgets everything, and tells how many memories that was. */
export async function wipe({ state, file, vectorsPath }: MemoryRuntime): Promise<number> {
  const { all, count } = await file.rewrite(async (store) => ({
    bytes: lineOf({ forgottenAt: new Date(state.now()).toISOString(), turns: [] }),
    result: { all: store.all, count: store.current().length },
  }))
  await rm(vectorsPath, { force: true })
  await state.erase(erasureOf(all))
  return count
}
