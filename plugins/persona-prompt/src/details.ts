// Cues the `details` of persona.yaml when a message has one of their keywords.

import { createHash } from 'node:crypto'
import type { Detail } from '@persona-core/schema'
import { fold } from '@persona-core/text'
import type { Composing, Cue } from 'dsh-persona-core-state'
import { truncateToTokens } from './truncate.ts'

/** A short message is searched whole, since a keyword may well stand in quotes or backticks. */
const SHORT_MESSAGE = 500
const SPACED_LETTER = /[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\d]/u
const REST_OF_WORD = new RegExp(`^${SPACED_LETTER.source}*`, 'u')

const foldedKeywords = new WeakMap<Detail, readonly string[]>()

/** The details whose keywords the message mentions, best match first, leaving out those that the model holds. */
export function detailCues(
  { persona, message, held }: Composing,
  allowsPersonal: boolean,
  limits: { readonly perTurn: number; readonly tokens: number },
): Cue[] {
  if (!message || !persona.details) return []
  const said = fold(message.text.length <= SHORT_MESSAGE ? message.text : message.prose)
  // The gate would drop a personal detail anyway, but only after it had taken the place of another.
  return persona.details
    .filter((detail) => allowsPersonal || !detail.personal)
    .map((detail) => ({ detail, hits: keywordsOf(detail).filter((word) => mentions(said, word)).length }))
    .filter(({ hits }) => hits > 0)
    .sort((a, b) => b.hits - a.hits)
    .map(({ detail }) => ({ detail, key: keyOf(detail) }))
    .filter(({ key }) => !(key in held))
    .slice(0, limits.perTurn)
    .map(({ detail, key }) => ({
      key,
      text: 'You know this; use it only if it fits:',
      quote: truncateToTokens(detail.text, limits.tokens),
      priority: 45,
      personal: detail.personal,
    }))
}

/** By content, so that an edited detail is told again and a reordered one is not. */
const keyOf = ({ text }: Detail) => `detail.${createHash('sha256').update(text).digest('hex').slice(0, 6)}`

function keywordsOf(detail: Detail) {
  const keywords = foldedKeywords.get(detail) ?? detail.keywords.map(fold)
  foldedKeywords.set(detail, keywords)
  return keywords
}

/** In scripts with spaces a keyword is a whole word or its plural: "cat" is in "cats", and not in "concatenate". */
function mentions(said: string, keyword: string): boolean {
  for (let at = said.indexOf(keyword); at >= 0; at = said.indexOf(keyword, at + 1)) {
    const end = at + keyword.length
    const startsInside = SPACED_LETTER.test(keyword.charAt(0)) && SPACED_LETTER.test(said.charAt(at - 1))
    const rest = SPACED_LETTER.test(keyword.slice(-1)) ? REST_OF_WORD.exec(said.slice(end, end + 3))?.[0] : ''
    if (!startsInside && ['', 's', 'es'].includes(rest ?? '')) return true
  }
  return false
}
