// Chooses a shared memory to ask about, and checks whether a reply shows that the user knows it.

import { compileMatcher, fold, lazy } from '@persona-core/text'
import type { Recollection } from 'dsh-persona-core-state'
import { COMMON_WORDS, noIdea } from './words.ts'

const segmenter = lazy(() => new Intl.Segmenter(undefined, { granularity: 'word' }))
/** Three Latin letters, or two katakana or Han characters: less than that is grammar. */
const CONTENT_WORD = /^(?:[\p{sc=Latin}\p{sc=Cyrillic}]{3,}|[\p{sc=Katakana}\p{sc=Han}\p{sc=Hangul}ー]{2,})$/u

/** The words of a memory that somebody who was not there would not come up with. */
function detailsOf({ text }: Recollection): string[] {
  const words = Array.from(segmenter().segment(text.normalize('NFKC')), ({ segment }) => segment)
  const contentWords = words.filter((word) => CONTENT_WORD.test(word)).map(fold)
  return [...new Set(contentWords)].filter((word) => !COMMON_WORDS.has(word))
}

/** One that is safe to raise with somebody who may be a guest, and that has something to ask about. */
export function memoryToRaise(memories: readonly Recollection[], random: number): Recollection | undefined {
  const fitting = memories.filter((memory) => !memory.sensitive && detailsOf(memory).length >= 2)
  return fitting[Math.floor(random * fitting.length)]
}

/** How many of a memory's details `prose` supplies that are not in `given`, which she said herself. */
export function detailsSupplied(memory: Recollection, prose: string, herHints: string): number {
  const [reply, hints] = [fold(prose), fold(herHints)]
  const found = (text: string) => new Set(compileMatcher(detailsOf(memory)).matches(text))
  const hinted = found(hints)
  return [...found(reply)].filter((detail) => !hinted.has(detail)).length
}

/** "What cat? No idea" names a detail without knowing it, so a shrug has to come with more. */
export function isConsistent(memory: Recollection, prose: string, herHints: string): boolean {
  return detailsSupplied(memory, prose, herHints) >= (noIdea.test(fold(prose)) ? 2 : 1)
}
