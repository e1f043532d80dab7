import { rm } from 'node:fs/promises'
import { setImmediate as breathe } from 'node:timers/promises'
import type { Erasure } from 'dsh-persona-core-state'
import { dropVectors } from '../embeddings/vector-cache.ts'
import { forgettingOf, turnsOf } from '../learn/forgotten.ts'
import type { Parts } from '../parts.ts'
import { DAY } from '../recall/label.ts'
import { decodeLine, encodeLine, type Forgetting, linesOf } from '../store/format.ts'
import type { Ledger } from '../store/ledger.ts'
import { appliesIn, idFrom, type Memory } from '../store/memory.ts'

/** By then no turn from before a forgetting is still waiting to be read. */
const FORGETTING_KEPT_MS = 90 * DAY

/** Every other line stays byte for byte, unreadable ones too unless they hold what is to go. */
async function without(bytes: Uint8Array, doomed: readonly Memory[], now: number): Promise<Uint8Array[]> {
  const textsById = new Map(doomed.map(({ id, text }) => [id, text]))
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
    if (++count % 250 === 0) await breathe()
  }
  if (kept.length > 0 && kept.at(-1)?.at(-1) !== 0x0a) kept.push(Buffer.from('\n'))
  return kept
}

const lineOf = (forgetting: Forgetting) => Buffer.from(`${encodeLine(forgetting)}\n`)

/** Removes memories with their earlier versions, and every portrait that was written from one. */
async function remove(
  { state, file, vectorsPath }: Parts,
  select: (ledger: Ledger) => readonly Memory[],
  traceOf: (memory: Memory) => Forgetting[],
): Promise<Memory[]> {
  const removed = await file.rewrite(async (ledger, bytes) => {
    const memories = [...new Set(select(ledger).flatMap((memory) => [memory, ...ledger.historyOf(memory)]))]
    const ids = new Set(memories.map(({ id }) => id))
    // All editions go, or an older one would take the place of the latest.
    const painted = ledger.all.some(({ basis }) => basis?.some((id) => ids.has(id)))
    const doomed = [...memories, ...ledger.all.filter(({ kind }) => painted && kind === 'portrait')]
    const kept = await without(bytes, doomed, state.now())
    return { bytes: Buffer.concat([...kept, ...memories.flatMap(traceOf).map(lineOf)]), result: doomed }
  })
  await dropVectors(vectorsPath, new Set(removed.map(({ id }) => id)))
  return removed
}

const erasureOf = (memories: readonly Memory[]): Erasure => ({
  kind: 'memory',
  texts: memories.map(({ text }) => text),
  turns: memories.flatMap(turnsOf),
})

export function lookUp(ledger: Ledger, id: string): Memory {
  const memory = ledger.get(id)
  if (!memory) throw new Error(`No memory has the id ${id}. /persona memories lists them.`)
  return memory
}

export async function forget(parts: Parts, id: string): Promise<void> {
  const removed = await remove(
    parts,
    (ledger) => [lookUp(ledger, id)],
    (memory) => (memory.kind === 'portrait' ? [] : [forgettingOf(memory, parts.state.now())]),
  )
  await parts.state.erase(erasureOf(removed))
}

export async function forgetWorkspace(parts: Parts, workspace: string): Promise<void> {
  const isThere = (memory: Memory) =>
    memory.workspace !== undefined && appliesIn({ workspace }, memory.workspace)
  if ((await parts.file.read()).all.some(isThere))
    await remove(
      parts,
      (ledger) => ledger.all.filter(isThere),
      () => [],
    )
}

/** Forgets everything, and tells how many memories that was. */
export async function wipe({ state, file, vectorsPath }: Parts): Promise<number> {
  const { all, count } = await file.rewrite(async (ledger) => ({
    bytes: lineOf({ forgottenAt: new Date(state.now()).toISOString(), turns: [] }),
    result: { all: ledger.all, count: ledger.current().length },
  }))
  await rm(vectorsPath, { force: true })
  await state.erase(erasureOf(all))
  return count
}
