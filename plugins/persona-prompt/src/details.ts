// Cues the `details` of persona.yaml when a message has one of their keywords.

import { createHash } from 'node:crypto'
import { type Detail, fillUserName, USER_PLACEHOLDER } from '@persona-core/schema'
import { fold } from '@persona-core/text'
import type { Composing, Cue } from 'dsh-persona-core-state'
import { truncateToTokens } from './truncate.ts'

/** A short message is searched whole, since a keyword may well stand in quotes or backticks. */
const SHORT_MESSAGE = 500
const SPACED_LETTER = /[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\d]/u
const REST_OF_WORD = new RegExp(`^${SPACED_LETTER.source}*`, 'u')
/** Stands for the user in a detail while their name is unknown or withheld. */
const NAMELESS = 'the user'

/** Only the width of characters is evened out where letter case counts. */
const keepCase = (text: string) => text.normalize('NFKC')

/** A lorebook has thousands of keywords, and a persona is replaced whole whenever its file changes. */
const preparedWords = new WeakMap<Detail, Record<'keywords' | 'requires' | 'excludes', string[]>>()

/**
 * The details whose keywords the message mentions, leaving out those that the model holds. The best matches are
 * chosen, and told in the order of the file.
 */
export function detailCues(
  { persona, message, held }: Composing,
  allowsPersonal: boolean,
  limits: { readonly perTurn: number; readonly tokens: number },
): Cue[] {
  if (!message || !persona.details) return []
  const searched = message.text.length <= SHORT_MESSAGE ? message.text : message.prose
  const said = { folded: fold(searched), cased: keepCase(searched) }
  const userName = persona.user?.name
  const shownName = allowsPersonal ? userName : undefined

  function countHits(detail: Detail): number {
    const { keywords, requires, excludes } = wordsOf(detail, userName)
    const isSaid = (word: string) => mentions(detail.caseSensitive ? said.cased : said.folded, word)
    const isBarred = excludes.some(isSaid) || (requires.length > 0 && !requires.some(isSaid))
    return isBarred ? 0 : keywords.filter(isSaid).length
  }

  function toCue(detail: Detail): Cue {
    const text = fillUserName(detail.text, shownName ?? NAMELESS)
    const namesUser = shownName !== undefined && text !== detail.text
    return {
      key: keyOf(text),
      text: 'You know this; use it only if it fits:',
      quote: truncateToTokens(text, limits.tokens),
      priority: 45,
      personal: namesUser || detail.personal,
    }
  }

  // The gate would drop a personal detail anyway, but only after it had taken the place of another.
  const matches = persona.details
    .filter((detail) => allowsPersonal || !detail.personal)
    .flatMap((detail) => {
      const hits = countHits(detail)
      return hits > 0 ? { cue: toCue(detail), hits } : []
    })
    .filter(({ cue }) => !(cue.key in held))
  const best = matches.toSorted((a, b) => b.hits - a.hits).slice(0, limits.perTurn)
  return matches.filter((match) => best.includes(match)).map(({ cue }) => cue)
}

/** By content, so that an edited detail is told again and a reordered one is not. */
const keyOf = (text: string) => `detail.${createHash('sha256').update(text).digest('hex').slice(0, 6)}`

function wordsOf(detail: Detail, userName = USER_PLACEHOLDER) {
  const prepare = (words: readonly string[] = []) =>
    words.map((word) => fillUserName(word, userName)).map(detail.caseSensitive ? keepCase : fold)
  const words = preparedWords.get(detail) ?? {
    keywords: prepare(detail.keywords),
    requires: prepare(detail.requires),
    excludes: prepare(detail.excludes),
  }
  preparedWords.set(detail, words)
  return words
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
