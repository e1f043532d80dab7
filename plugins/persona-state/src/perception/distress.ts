import { fold } from '@persona-core/text'
import { wordList } from './words.ts'

/** `low`: really hurting. `crisis`: signs of self-harm. */
export type Distress = 'none' | 'low' | 'crisis'

const QUOTED_SEARCH_LIMIT = 2000

const figurative = wordList('figurative')
const crisis = wordList('crisis')
const quotedCrisis = wordList('quotedCrisis')
const low = wordList('low')
const hurting = wordList('hurting')
const technical = wordList('technical')

/** One sad word is everyday talk. Two different ones, with no work in sight, are not. */
function soundsHurt(folded: string): boolean {
  return low.test(folded) || (new Set(hurting.matches(folded)).size >= 2 && !technical.test(folded))
}

export function distressOf(text: string, foldedProse: string): Distress {
  // Quotations are not in the prose, but people do quote their own thoughts.
  if (quotedCrisis.test(fold(text.slice(0, QUOTED_SEARCH_LIMIT)))) return 'crisis'
  if (!crisis.test(foldedProse) && !soundsHurt(foldedProse)) return 'none'
  const literal = figurative.remove(foldedProse)
  if (crisis.test(literal)) return 'crisis'
  return soundsHurt(literal) ? 'low' : 'none'
}
