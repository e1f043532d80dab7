// The export format, and the merging of such a file into the store.

import { setImmediate as yieldToEventLoop } from 'node:timers/promises'
import { describeFaults } from '../health.ts'
import { exportJournal, importJournal, splitOffJournal } from '../journal/transfer.ts'
import { messages } from '../languages/messages.ts'
import type { MemoryRuntime } from '../runtime.ts'
import { maskAndBound } from '../store/admission.ts'
import { type Entry, encodeLine } from '../store/format.ts'
import { idFrom, type Memory } from '../store/memory.ts'
import { MAX_FILE_BYTES } from '../store/memory-file.ts'
import { MemoryStore } from '../store/memory-store.ts'
import { normalizedText } from '../store/similarity.ts'
import type { Imported } from './api.ts'

/** About a millisecond of masking, after which a waiting turn may go on. */
const MEMORIES_BETWEEN_YIELDS = 250

async function masked(memories: readonly Memory[]): Promise<Memory[]> {
  const result: Memory[] = []
  for (const memory of memories)
    if (result.push(maskAndBound(memory)) % MEMORIES_BETWEEN_YIELDS === 0) await yieldToEventLoop()
  return result
}

/** One line for each memory, history included, in a fixed order of keys, and then the journal. */
export async function exportText({ file, journal }: MemoryRuntime): Promise<string> {
  const lines = (await masked((await file.read()).all)).map(({ id, kind, text, source, ...rest }) => {
    const sorted = Object.fromEntries(
      Object.entries(rest).sort(([a], [b]) => (a < b ? -1 : 1)),
    ) as typeof rest
    const { how, was, session, turn, edited } = source
    return `${encodeLine({ id, kind, text, ...sorted, source: { how: was ?? how, session, turn, edited } })}\n`
  })
  return lines.join('') + exportJournal(journal)
}

const startOf = (bytes: Uint8Array) => new TextDecoder().decode(bytes.subarray(0, 65_536))
const isList = (start: string) => /^\s*\[\s*\{/.test(start) && /"text"\s*:/.test(start)

/** An export that some tool has turned into one JSON list is read as the lines that it was. */
function asLines(bytes: Uint8Array): Uint8Array {
  if (!isList(startOf(bytes))) return bytes
  try {
    const items: unknown[] = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes))
    return Buffer.from(items.map((item) => JSON.stringify(item)).join('\n'))
  } catch (cause) {
    throw new Error(messages().transfer.brokenList, { cause })
  }
}

/** Lines or a list of objects with a `text` or a `journal`. A character card has neither at its top level. */
export function isExport(bytes: Uint8Array): boolean {
  const start = startOf(bytes)
  if (isList(start)) return true
  return start.split('\n', 50).some((line) => {
    try {
      const { text, journal } = line.startsWith('{') ? JSON.parse(line) : {}
      return typeof text === 'string' || journal !== undefined
    } catch {
      return false
    }
  })
}

const factOf = ({ workspace, kind, text }: Memory) => `${workspace}\n${kind}\n${normalizedText(text)}`

/** The entries that bring in what `store` lacks. A memory is known by its id and text, or by its text, kind and scope. */
function entriesFor(store: MemoryStore, incoming: MemoryStore, memories: readonly Memory[]): Entry[] {
  const facts = new Map(store.current().map((memory) => [factOf(memory), memory.id]))
  const ids = new Map<string, string>()
  const fresh = new Set<Memory>()
  for (const memory of memories) {
    const namesake = store.get(memory.id)
    const id = namesake && namesake.text !== memory.text ? idFrom(memory.id + memory.text) : memory.id
    const isCurrent = incoming.isCurrent(memory)
    const known = store.get(id)?.id ?? (isCurrent ? facts.get(factOf(memory)) : undefined)
    ids.set(memory.id, known ?? id)
    if (known) continue
    fresh.add(memory)
    if (isCurrent) facts.set(factOf(memory), id)
  }

  const here = (id: string) => ids.get(id) ?? id
  return memories.flatMap((memory): Entry[] => {
    const id = here(memory.id)
    const supersedes = memory.supersedes?.map(here)
    if (!fresh.has(memory)) {
      const unlinked = supersedes?.filter((old) => !store.get(id)?.supersedes?.includes(old)) ?? []
      return unlinked.length > 0 ? [{ update: id, supersedes: unlinked }] : []
    }
    const { how, was = how === 'imported' ? undefined : how, session, turn, edited } = memory.source
    return [
      {
        ...memory,
        id,
        supersedes,
        basis: memory.basis?.map(here),
        source: { how: 'imported', was, session, turn, edited },
      },
    ]
  })
}

/** Leaves out what the user had forgotten, and any portrait that was written from it. */
function withoutForgotten(store: MemoryStore, memories: readonly Memory[]): Memory[] {
  const forgotten = new Set(store.forgettings.flatMap(({ ids = [], wiped }) => (wiped ? [] : ids)))
  const isForgotten = (id: string) => forgotten.has(id) && !store.get(id)
  return memories.filter(({ id, basis }) => !isForgotten(id) && !basis?.some(isForgotten))
}

/** Forgotten memories come in only with `revive`. */
export async function importMemories(
  { state, file, journal }: MemoryRuntime,
  bytes: Uint8Array,
  revive = false,
): Promise<Imported> {
  if (bytes.length > MAX_FILE_BYTES) throw new Error(messages().transfer.tooLarge)
  const { entries: journalEntries, rest } = splitOffJournal(asLines(bytes))
  const incoming = await new MemoryStore().read(rest, new Date(state.now()).toISOString())
  const skipped = incoming.faults.length > 0 ? describeFaults(incoming.faults) : undefined
  if (incoming.all.length === 0 && journalEntries.length === 0)
    throw new Error(messages().transfer.empty(skipped))
  const memories = await masked(incoming.all)
  const { wanted, added } = await file.append((store) => {
    const wanted = revive ? memories : withoutForgotten(store, memories)
    const entries = entriesFor(store, incoming, wanted)
    return {
      entries,
      result: { wanted: new Set(wanted), added: entries.filter((entry) => 'id' in entry).length },
    }
  })
  const forgotten = memories.filter((memory) => !wanted.has(memory)).map(({ text }) => text)
  const entries = await importJournal(journal, journalEntries, forgotten)
  return {
    added,
    known: wanted.size - added,
    forgotten: forgotten.length,
    skipped,
    journalEntries: entries || undefined,
  }
}

export function describeImport({ added, known, forgotten, skipped, journalEntries }: Imported): string {
  const words = messages().transfer
  return [
    words.imported(added, known),
    journalEntries && words.journalGained(journalEntries),
    skipped && words.leftOut(skipped),
    forgotten > 0 && words.forgotten(forgotten),
  ]
    .filter(Boolean)
    .join(' ')
}
