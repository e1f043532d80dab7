// What other layers may ask of memory: open threads, shared moments and her interests.
import type { RecallQuery, Recollection } from 'dsh-persona-core-state'
import { DAY, isPersonal, type Kind, lastHeard, type Memory } from '../store/memory.ts'
import type { MemoryStore } from '../store/memory-store.ts'
import { isConfidence } from './confidences.ts'
import { textOf } from './label.ts'

/** A thread that nobody has touched for this long is no longer worth asking about. */
const STALE_MS = 30 * DAY

/** The last day that a plan is about. Its text counts too, since a trip is due when it starts and over when it ends. */
function lastDayOf({ kind, due, text }: Memory): string | undefined {
  const written = kind === 'plan' ? (text.match(/\d{4}-\d\d-\d\d/g) ?? []) : []
  return [...written, ...(due ? [due.slice(0, 10)] : [])].sort().at(-1)
}

/** A trip that was planned in spring is a live thread in August. */
export function isLive(thread: Memory, now: number): boolean {
  const lastDay = Date.parse(lastDayOf(thread) ?? '') || 0
  return !thread.closedAt && now - Math.max(lastHeard(thread), lastDay) < STALE_MS
}

interface RecallFilter {
  readonly kinds: readonly Kind[]
  fits(memory: Memory, now: number): boolean
}

const FILTERS: Partial<Record<RecallQuery['kind'], RecallFilter>> = {
  // A reminder comes by itself, and what she only saw is nothing that the user told her.
  threads: {
    kinds: ['thread', 'plan'],
    fits: (memory, now) => !memory.remind && memory.author !== 'outside' && isLive(memory, now),
  },
  shared: { kinds: ['relationship'], fits: () => true },
  interests: { kinds: ['self'], fits: ({ topic }) => topic !== undefined },
}

/** Answers another layer, newest first. */
export function answer(
  store: MemoryStore,
  { kind, limit }: RecallQuery,
  now: number,
  inScope: (memory: Memory) => boolean,
): Recollection[] {
  const filter = FILTERS[kind]
  if (!filter) return []
  return store
    .newest(filter.kinds, limit, (memory) => inScope(memory) && filter.fits(memory, now))
    .map((memory) => ({
      id: memory.id,
      text: textOf(memory),
      keywords: memory.keywords ?? [],
      at: Date.parse(memory.createdAt),
      personal: isPersonal(memory),
      sensitive: isConfidence(memory),
      due: lastDayOf(memory),
    }))
}
