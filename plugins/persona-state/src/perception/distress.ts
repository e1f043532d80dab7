import { fold } from '@persona-core/text'
import { wordList } from './words.ts'

/** `low`: really hurting. `crisis`: signs of self-harm. */
export type Distress = 'none' | 'low' | 'crisis'

const QUOTED_SEARCH_LIMIT = 2000

const figurative = wordList('figurative')
const crisis = wordList('crisis')
const quotedCrisis = wordList('quotedCrisis')
const low = wordList('low')

export function distressOf(text: string, foldedProse: string): Distress {
  // Quotations are not in the prose, but people do quote their own thoughts.
  if (quotedCrisis.test(fold(text.slice(0, QUOTED_SEARCH_LIMIT)))) return 'crisis'
  if (!crisis.test(foldedProse) && !low.test(foldedProse)) return 'none'
  const literal = figurative.remove(foldedProse)
  if (crisis.test(literal)) return 'crisis'
  return low.test(literal) ? 'low' : 'none'
}
