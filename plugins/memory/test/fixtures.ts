import { encodeLine } from '../src/store/format.ts'
import type { Memory } from '../src/store/memory.ts'
import { MemoryStore } from '../src/store/memory-store.ts'

export const STORE = 'memory/memories.jsonl'
export const NOW = Date.parse('2027-03-01T12:00:00Z')

type Given = string | (Partial<Memory> & { text: string })

/** Memories with the ids m0, m1, ... */
export const memoriesOf = (given: readonly Given[]): Memory[] =>
  given.map((one, at) => ({
    id: `m${at}`,
    kind: 'user',
    author: 'user',
    importance: 3,
    createdAt: new Date(NOW).toISOString(),
    source: { how: 'said' },
    ...(typeof one === 'string' ? { text: one } : one),
  }))

export const jsonlOf = (...given: Given[]): string =>
  memoriesOf(given)
    .map((memory) => `${encodeLine(memory)}\n`)
    .join('')

export function storeOf(...given: Given[]): MemoryStore {
  const store = new MemoryStore()
  for (const memory of memoriesOf(given)) store.add(memory)
  return store
}

export const textsOf = (memories: readonly { text: string }[]): string[] => memories.map(({ text }) => text)
