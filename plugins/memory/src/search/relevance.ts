import type { Memory } from '../store/memory.ts'
import type { Hit } from './ranking.ts'
import { searchTextOf } from './word-index.ts'
import {
  broadened,
  CONTENT_WORD_WEIGHT,
  type WeightedWords,
  weightedWordsOf,
  weightOf,
  weightShared,
} from './words.ts'

/** A hit this far behind the best is not worth its tokens. */
const SHARE_OF_BEST = 0.5
/** How quickly longer texts must share more. */
const GROWTH = { message: 0.3, memory: 0.4 }
/** The weight of a typical sentence's words. */
const SENTENCE = 20
/** A memory that holds this much of a short message answers it. */
const MOST = 0.75

const measured = new WeakMap<Memory, { readonly all: WeightedWords; readonly weight: number }>()

function measure(memory: Memory) {
  const known = measured.get(memory) ?? {
    all: broadened(weightedWordsOf(searchTextOf(memory))),
    weight: weightOf(weightedWordsOf(memory.text)),
  }
  measured.set(memory, known)
  return known
}

/**
 * Keeps the hits that share more with the message than chance would. Chance grows with the message, with the
 * memory and with the store: among ten memories one telling word is enough, and among thousands it seldom is.
 */
export function relevantHits(
  message: string,
  hits: readonly Hit[],
  storeSize: number,
  midTask = false,
): Hit[] {
  const weighted = weightedWordsOf(message)
  const weight = weightOf(weighted)
  const isQuestion = /[?？]\s*$/.test(message)
  const chance = Math.min(0.45 + 0.21 * Math.log(storeSize), 2.2)
  const floor = SHARE_OF_BEST * (hits[0]?.score ?? 0)
  return hits.filter(({ memory, score }) => {
    if (score < floor) return false
    const own = measure(memory)
    const shared = weightShared(weighted, own.all)
    // One word in an order is no occasion for an anecdote.
    const isAside = memory.kind === 'relationship' || memory.kind === 'self'
    if (midTask && !isQuestion && isAside && shared <= CONTENT_WORD_WEIGHT) return false
    if (shared >= MOST * weight && shared >= (isQuestion ? 1 : CONTENT_WORD_WEIGHT)) return true
    const needed = Math.max(1, chance * (own.weight / SENTENCE) ** GROWTH.memory) * weight ** GROWTH.message
    return shared > 1 && shared >= needed
  })
}
