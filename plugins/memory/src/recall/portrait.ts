// Finds the portrait, the model's few sentences on who the user is, as long as it is still true.
import type { Memory } from '../store/memory.ts'
import type { MemoryStore } from '../store/memory-store.ts'

/** A portrait holds only while all that it was written from does. */
export function isUpToDate(store: MemoryStore, portrait: Memory): boolean {
  return (portrait.basis ?? []).every((id) => {
    const memory = store.get(id)
    return memory !== undefined && store.isCurrent(memory)
  })
}

export function portraitIn(store: MemoryStore): Memory | undefined {
  const portrait = store
    .prominent()
    .findLast((memory) => memory.kind === 'portrait' && memory.workspace === undefined)
  return portrait && store.isCurrent(portrait) && isUpToDate(store, portrait) ? portrait : undefined
}
