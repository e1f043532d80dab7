import type { Memory } from '../store/memory.ts'
import type { Hit } from './ranking.ts'
import { searchTextOf } from './word-index.ts'
import { broadened, type Gist, gistOf, TELLING, weightOf, weightShared } from './words.ts'

/** A hit this far behind the best is not worth its tokens. */
const SHARE_OF_BEST = 0.5
/** How quickly longer texts must share more. */
const GROWTH = { message: 0.3, memory: 0.4 }
/** The weight of a typical sentence's gist. */
const SENTENCE = 20
/** A memory that holds this much of a short message answers it. */
const MOST = 0.75

const gists = new WeakMap<Memory, { readonly all: Gist; readonly weight: number }>()

function measure(memory: Memory) {
  const known = gists.get(memory) ?? {
    all: broadened(gistOf(searchTextOf(memory))),
    weight: weightOf(gistOf(memory.text)),
  }
  gists.set(memory, known)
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
  const gist = gistOf(message)
  const weight = weightOf(gist)
  const isQuestion = /[?？]\s*$/.test(message)
  const chance = Math.min(0.45 + 0.21 * Math.log(storeSize), 2.2)
  const floor = SHARE_OF_BEST * (hits[0]?.score ?? 0)
  return hits.filter(({ memory, score }) => {
    if (score < floor) return false
    const own = measure(memory)
    const shared = weightShared(gist, own.all)
    // One word in an order is no occasion for an anecdote.
    const isAside = memory.kind === 'relationship' || memory.kind === 'self'
    if (midTask && !isQuestion && isAside && shared <= TELLING) return false
    if (shared >= MOST * weight && shared >= (isQuestion ? 1 : TELLING)) return true
    const needed = Math.max(1, chance * (own.weight / SENTENCE) ** GROWTH.memory) * weight ** GROWTH.message
    return shared > 1 && shared >= needed
  })
}
