// Orders the facts that compete for the briefing.
import { type Hit, TopHits } from '../search/ranking.ts'
import { DAY, type Memory } from '../store/memory.ts'
import type { MemoryStore } from '../store/memory-store.ts'

// Both bonuses are in steps of `importance`, which runs from 1 to 5.

/** The best match for the first message outranks all but what is vital. A faint match only breaks a tie. */
const MAX_MATCH_BONUS = 2
/** A fact that keeps coming up outranks one that was rated a step higher and never does. */
const MAX_USE_BONUS = 1.5
/** A use counts half after this long, so that last year's project gives way to this month's. */
const USE_HALF_LIFE_MS = 30 * DAY

function useBonus({ uses = 0, usedAt, confirmedAt }: Memory, now: number): number {
  const latest = usedAt ?? confirmedAt
  if (latest === undefined) return 0
  // The user's saying it again counts as one use.
  const count = uses + (confirmedAt ? 1 : 0)
  const age = Math.max(0, now - Date.parse(latest))
  return MAX_USE_BONUS * (count / (count + 1)) * 0.5 ** (age / USE_HALF_LIFE_MS)
}

/**
 * The most useful current memories, best first, and of equals the newest. `matches` are the search hits for the
 * first message. `accepts` may be slow: it is asked only about a memory that would make the list.
 */
export function mostUseful(
  store: MemoryStore,
  { matches, now, limit }: { matches: readonly Hit[]; now: number; limit: number },
  accepts: (memory: Memory) => boolean,
): Memory[] {
  const bestScore = matches[0]?.score ?? 1
  const bonuses = new Map(matches.map(({ memory, score }) => [memory, (MAX_MATCH_BONUS * score) / bestScore]))
  const top = new TopHits(limit)
  for (const memory of store.all.toReversed()) {
    const worth = memory.importance + useBonus(memory, now) + (bonuses.get(memory) ?? 0)
    if (worth > top.floor && store.isCurrent(memory) && accepts(memory)) top.offer(memory, worth)
  }
  return top.hits.map(({ memory }) => memory)
}
