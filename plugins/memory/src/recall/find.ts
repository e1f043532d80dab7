// Ranks memories for a query, by words and, with an embeddings endpoint, by meaning.
import type { Nearness } from '../embeddings/embedding-search.ts'
import { type Hit, TopHits } from '../search/ranking.ts'
import { isResolvedPlan, relevantHits } from '../search/relevance.ts'
import { CONTENT_WORD_WEIGHT, weightedWordsOf, weightOf } from '../search/words.ts'
import type { Memory } from '../store/memory.ts'
import type { MemoryStore } from '../store/memory-store.ts'

/** How many of each ranking are fused. A memory that is below this in both never comes out on top. */
const FUSION_POOL = 50
/** What nearness counts for beside the word score, in which the best hit has 1. Tuned on LoCoMo. */
const MEANING_WEIGHT = 1.5

/** The nearness at which a memory is relevant though it shares no word. In a large store, something is always near. */
const nearEnough = (storeSize: number) => Math.min(0.12 + 0.08 * Math.log(Math.max(10, storeSize)), 0.75)

/** Texts without a subject, such as "I see", are all near each other. */
const hasSubject = (text: string) => weightOf(weightedWordsOf(text)) >= CONTENT_WORD_WEIGHT

export interface Search {
  readonly query: string
  readonly limit: number
  readonly accepts: (memory: Memory) => boolean
  readonly midTask?: boolean
  /** With it, the search is hybrid. */
  readonly nearness?: Nearness | undefined
}

/** The current memories that best match, best first. */
export function rank(store: MemoryStore, { query, limit, accepts, nearness }: Search): Hit[] {
  if (query === '' || limit === 0) return []
  const eligible = (memory: Memory) => accepts(memory) && store.isCurrent(memory)
  if (!nearness) return store.index.search(query, limit, eligible)

  const byWords = store.index.search(query, FUSION_POOL, eligible)
  const nearest = new TopHits(FUSION_POOL)
  for (const memory of store.all) {
    const near = nearness(memory)?.rank ?? 0
    if (near > nearest.floor && eligible(memory)) nearest.offer(memory, near)
  }
  const top = byWords[0]?.score ?? 1
  const scores = new Map(byWords.map(({ memory, score }) => [memory, score / top]))
  const fused = new TopHits(limit)
  for (const memory of new Set([...byWords, ...nearest.hits].map((hit) => hit.memory))) {
    const words = scores.get(memory) ?? (byWords[FUSION_POOL - 1]?.score ?? 0) / top
    // One that is not embedded yet is taken to be as near as its words suggest.
    const near = nearness(memory)?.rank ?? words * (nearest.hits[0]?.score ?? 0)
    fused.offer(memory, words + MEANING_WEIGHT * Math.max(0, near))
  }
  return fused.hits
}

/** Those of the best matches that bear on the query, and are worth telling her unasked. */
export function keepRelevant(store: MemoryStore, search: Search, hits: readonly Hit[]): Memory[] {
  if (hits.length === 0) return []
  const byWords = new Set(relevantHits(search.query, hits, store.all.length, search.midTask))
  const isNear = (memory: Memory) =>
    !isResolvedPlan(memory) &&
    (search.nearness?.(memory)?.level ?? 0) >= nearEnough(store.all.length) &&
    hasSubject(memory.text) &&
    hasSubject(search.query)
  return hits.filter((hit) => byWords.has(hit) || isNear(hit.memory)).map(({ memory }) => memory)
}

export const findRelevant = (store: MemoryStore, search: Search): Memory[] =>
  keepRelevant(store, search, rank(store, search))
