import { listed } from '../manage/listing.ts'
import type { Memory } from '../store/memory.ts'
import type { MemoryStore } from '../store/memory-store.ts'
import type { ChatMemory } from './api.ts'
import { isBeingErased } from './undoable-forgetting.ts'

export function toChatMemory(store: MemoryStore, memory: Memory): ChatMemory {
  const key = store.historyOf(memory).at(-1)?.id ?? memory.id
  return { ...listed(store, memory), key, erasing: isBeingErased(store, memory) }
}
