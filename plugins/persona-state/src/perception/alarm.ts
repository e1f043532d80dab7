/** Signs in one message that the user is hurting, or may harm themselves. */
import { fold } from '@persona-core/text'
import type { Alarm } from '../contract/index.ts'
import { wordList } from './word-list.ts'

/** Quotations are searched only this far into a message. Further down they are part of a paste. */
const QUOTED_SEARCH_LIMIT = 2000

const crisis = wordList('crisis')
const quotedCrisis = wordList('quotedCrisis')
const doubtfulCrisis = wordList('doubtfulCrisis')
const hurting = wordList('hurting')
const figurative = wordList('figurative')

export function alarmIn(text: string, foldedProse: string): Alarm {
  const literal = figurative.remove(foldedProse)
  if (crisis.test(literal) || quotedCrisis.test(fold(text.slice(0, QUOTED_SEARCH_LIMIT)))) return 'crisis'
  // What sounds like a figure of speech is sometimes meant, so it too is left to the model.
  if (crisis.test(foldedProse) || doubtfulCrisis.test(foldedProse)) return 'doubtful'
  return hurting.test(literal) ? 'low' : 'none'
}
