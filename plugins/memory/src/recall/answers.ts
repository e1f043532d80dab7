import type { RecallQuery, Recollection } from 'dsh-persona-core-state'
import { searchTextOf } from '../search/word-index.ts'
import { appliesIn, DAY, isPersonal, type Kind, lastHeard, type Memory } from '../store/memory.ts'
import type { MemoryStore } from '../store/memory-store.ts'
import { soundsSensitive } from '../store/scope.ts'
import { textOf } from './label.ts'

/** A thread that nobody has touched for this long is no longer worth asking about. */
const STALE_MS = 30 * DAY

/** Dates in its text count too: a trip that was planned in spring is a live thread in August. */
function isLive(thread: Memory, now: number): boolean {
  const dates = thread.text.match(/\d{4}-\d\d-\d\d/g)?.map((date) => Date.parse(date) || 0) ?? []
  return !thread.closedAt && now - Math.max(lastHeard(thread), ...dates) < STALE_MS
}

interface Wanted {
  readonly kinds: readonly Kind[]
  fits(memory: Memory, now: number): boolean
}

const WANTED: Partial<Record<RecallQuery['kind'], Wanted>> = {
  threads: { kinds: ['thread', 'plan'], fits: isLive },
  shared: { kinds: ['relationship'], fits: () => true },
  interests: { kinds: ['self'], fits: ({ topic }) => topic !== undefined },
}

/** Answers another layer, newest first. */
export function answer(
  store: MemoryStore,
  { kind, session, limit }: RecallQuery,
  now: number,
): Recollection[] {
  const wanted = WANTED[kind]
  if (!wanted) return []
  return store
    .newest(wanted.kinds, limit, (memory) => appliesIn(memory, session.workspace) && wanted.fits(memory, now))
    .map((memory) => ({
      id: memory.id,
      text: textOf(memory),
      keywords: memory.keywords ?? [],
      at: Date.parse(memory.createdAt),
      personal: isPersonal(memory),
      sensitive: memory.sensitive === true || (isPersonal(memory) && soundsSensitive(searchTextOf(memory))),
    }))
}
