import { fold } from '@persona-core/text'
import { matcherFor } from '../search/word-lists.ts'
import { weightedWordsOf, weightOf } from '../search/words.ts'

const naming = matcherFor('naming')
const like = matcherFor('like')
const dislike = matcherFor('dislike')
const lately = matcherFor('lately')
const negation = matcherFor('negation')

/** Two words at most. A sentence that says more would take the rest with it when replaced. */
const MAX_NAME_WEIGHT = 7

/** The form in which two spellings of one sentence are equal. */
export const normalizedText = (text: string): string =>
  fold(text)
    .replace(/[.!。\s]+$/, '')
    .replace(/\s+/g, ' ')

/** It says what the user is to be called, and little else. */
export function isNaming(text: string): boolean {
  const folded = fold(text)
  const [phrase] = naming.matches(folded)
  if (phrase === undefined) return false
  // "Never call me sir" names nobody, while "Call me Kenji, not Ken" does.
  const lead = folded.slice(0, folded.indexOf(phrase))
  if (negation.test(lead) || dislike.test(lead)) return false
  const rest = weightedWordsOf(lately.remove(naming.remove(folded)))
  return weightOf(rest) <= MAX_NAME_WEIGHT && rest.words.size <= 3
}

function preferenceIn(text: string): { likes: boolean; what: string } | undefined {
  const folded = lately.remove(fold(text))
  const likes = !dislike.test(folded)
  if (likes && (!like.test(folded) || negation.test(folded))) return undefined
  const what = [...weightedWordsOf(like.remove(dislike.remove(folded))).words.keys()].join(' ')
  return what === '' ? undefined : { likes, what }
}

/** One likes the very thing that the other dislikes. */
export function areOpposed(a: string, b: string): boolean {
  const first = preferenceIn(a)
  const second = first && preferenceIn(b)
  return second !== undefined && first?.what === second.what && first.likes !== second.likes
}

/** `text` says nothing that `known` does not: its words are all there, in the same order and sense. */
export function restates(text: string, known: string): boolean {
  const first = preferenceIn(text)
  const second = preferenceIn(known)
  if (first && first.what === second?.what) return first.likes === second.likes
  if (negation.test(fold(text)) !== negation.test(fold(known))) return false
  const words = [...weightedWordsOf(text).words.keys()]
  const found = [...weightedWordsOf(known).words.keys()].filter((word) => words.includes(word))
  return words.length > 1 && found.join(' ') === words.join(' ')
}
