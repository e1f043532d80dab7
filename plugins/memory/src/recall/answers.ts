import type { RecallQuery, Recollection } from 'dsh-persona-core-state'
import { soundsSensitive } from '../learn/scope.ts'
import { searchTextOf } from '../search/word-index.ts'
import type { Ledger } from '../store/ledger.ts'
import { appliesIn, isPersonal, isThread, lastHeard, type Memory } from '../store/memory.ts'
import { DAY, textOf } from './label.ts'

/** A thread that nobody has touched for this long is no longer worth asking about. */
const STALE_MS = 30 * DAY

/** Dates in its text count too: a trip that was planned in spring is a live thread in August. */
function isLive(thread: Memory, now: number): boolean {
  const dates = thread.text.match(/\d{4}-\d\d-\d\d/g)?.map((date) => Date.parse(date) || 0) ?? []
  return !thread.closedAt && now - Math.max(lastHeard(thread), ...dates) < STALE_MS
}

const WANTED: Partial<Record<RecallQuery['kind'], (memory: Memory, now: number) => boolean>> = {
  threads: (memory, now) => isThread(memory) && isLive(memory, now),
  shared: ({ kind }) => kind === 'relationship',
  interests: ({ kind, topic }) => kind === 'self' && topic !== undefined,
}

/** Answers another layer, newest first. */
export function answer(ledger: Ledger, { kind, session, limit }: RecallQuery, now: number): Recollection[] {
  const wanted = WANTED[kind]
  if (!wanted) return []
  return ledger
    .current((memory) => wanted(memory, now) && appliesIn(memory, session.workspace))
    .reverse()
    .slice(0, limit)
    .map((memory) => ({
      id: memory.id,
      text: textOf(memory),
      keywords: memory.keywords ?? [],
      at: Date.parse(memory.createdAt),
      personal: isPersonal(memory),
      sensitive: memory.sensitive === true || (isPersonal(memory) && soundsSensitive(searchTextOf(memory))),
    }))
}
