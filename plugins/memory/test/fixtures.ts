import { encodeLine } from '../src/store/format.ts'
import { Ledger } from '../src/store/ledger.ts'
import type { Memory } from '../src/store/memory.ts'

export const STORE = 'memory/memories.jsonl'
export const NOW = Date.parse('2027-03-01T12:00:00Z')

type Given = string | (Partial<Memory> & { text: string })

/** Memories with the ids m0, m1, ... */
export const memoriesOf = (given: readonly Given[]): Memory[] =>
  given.map((one, at) => ({
    id: `m${at}`,
    kind: 'user',
    importance: 3,
    createdAt: new Date(NOW).toISOString(),
    source: { how: 'said' },
    ...(typeof one === 'string' ? { text: one } : one),
  }))

export const jsonlOf = (...given: Given[]): string =>
  memoriesOf(given)
    .map((memory) => `${encodeLine(memory)}\n`)
    .join('')

export function ledgerOf(...given: Given[]): Ledger {
  const ledger = new Ledger()
  for (const memory of memoriesOf(given)) ledger.add(memory)
  return ledger
}

export const textsOf = (memories: readonly { text: string }[]): string[] => memories.map(({ text }) => text)
