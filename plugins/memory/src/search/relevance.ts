// Decides which search hits bear on a message. The figures were tuned on LoCoMo and JSQuAD against `offTopic`.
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
/** Longer texts share more by chance: the weight that they must share grows with these powers of their own. */
const LENGTH_EXPONENT = { message: 0.3, memory: 0.4 }
/** The weight of a typical sentence's words. */
const TYPICAL_SENTENCE_WEIGHT = 20
/** A memory that holds this much of a short message answers it. */
const ANSWERING_SHARE = 0.75

const wordsByMemory = new WeakMap<Memory, { readonly all: WeightedWords; readonly weight: number }>()

function wordsOf(memory: Memory) {
  const known = wordsByMemory.get(memory) ?? {
    all: broadened(weightedWordsOf(searchTextOf(memory))),
    weight: weightOf(weightedWordsOf(memory.text)),
  }
  wordsByMemory.set(memory, known)
  return known
}

export const isResolvedPlan = ({ kind, closedAt }: Memory): boolean =>
  kind === 'plan' && closedAt !== undefined

/**
 * Keeps the hits that share more with the message than chance would. Chance grows with the message, with the
 * memory and with the store: among ten memories one content word is enough, and among thousands it seldom is.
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
    const own = wordsOf(memory)
    const shared = weightShared(weighted, own.all)
    const coversMessage = shared >= ANSWERING_SHARE * weight
    // What is over and done with comes back only for a question about that very thing.
    if (isResolvedPlan(memory)) return isQuestion && coversMessage && shared >= CONTENT_WORD_WEIGHT
    // One word in an order is no occasion for an anecdote.
    const isAside = memory.kind === 'relationship' || memory.kind === 'self'
    if (midTask && !isQuestion && isAside && shared <= CONTENT_WORD_WEIGHT) return false
    if (coversMessage && shared >= (isQuestion ? 1 : CONTENT_WORD_WEIGHT)) return true
    const needed =
      Math.max(1, chance * (own.weight / TYPICAL_SENTENCE_WEIGHT) ** LENGTH_EXPONENT.memory) *
      weight ** LENGTH_EXPONENT.message
    return shared > 1 && shared >= needed
  })
}
