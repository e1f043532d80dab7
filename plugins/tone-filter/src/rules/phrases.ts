import type { BannedPhrase } from '@persona-core/schema'
import type { Edit, Sentence } from '../markdown/sentence.ts'
import { removal } from './removal.ts'
import { escapeRegExp, type RuleFactory } from './rule.ts'
import { isWordBoundary } from './word-boundaries.ts'

export interface Occurrence extends BannedPhrase {
  readonly start: number
  readonly end: number
}

const SENTENCE_START = /(?:^|[.!?。！？]) *$/
const SENTENCE_END = /^(?:(?:です|だ)[ねよ]?)?[.!?。！？]* *$/
const COMMA_BEFORE = /[,、，] *$/
const COMMA_AFTER = /^[,、，] */
/** After "…, boss" the sentence ends or pauses. With "and" or "or" it was an item of a list. */
const PAUSE = /^(?:[.!?。！？]|[,、，](?! *(?:and|or)\b)|$)/
/** A Japanese predicate that runs on (承知しましたが) needs a form that the replacement may not have. */
const PREDICATE = /(?:[でま]す|した|せん|ださい|しょう)$/
const HIRAGANA = /^[ぁ-ゖ]/

const trimPunctuation = (phrase: string) => phrase.replace(/^[\s〜～~…]+|[\s〜～~….,!、。，！]+$/g, '')

/** Finds banned phrases at word boundaries, the longest first, whatever their letter case. */
export function phraseFinder(banned: readonly BannedPhrase[]): (text: string) => Occurrence[] {
  const entries = banned
    .filter(({ phrase }) => trimPunctuation(phrase))
    .toSorted((a, b) => trimPunctuation(b.phrase).length - trimPunctuation(a.phrase).length)
  const sources = entries.map(
    ({ phrase }) => `(${escapeRegExp(trimPunctuation(phrase)).replace(/['’]/g, "['’]")})`,
  )
  const pattern = new RegExp(sources.join('|') || '(?!)', 'giu')
  return (text) =>
    Array.from(text.matchAll(pattern)).flatMap((match) => {
      const [start, end] = [match.index, match.index + match[0].length]
      const entry = entries[match.indexOf(match[0], 1) - 1]
      return entry && isWordBoundary(text, start) && isWordBoundary(text, end) ? { ...entry, start, end } : []
    })
}

/** Swaps a banned phrase for its replacement. One without is dropped only where the rest still reads. */
export const phraseRule: RuleFactory = ({ banned }) => {
  if (banned.length === 0) return undefined
  const find = phraseFinder(banned)
  return {
    name: 'phrase',
    edits: (sentence) =>
      find(sentence.text).flatMap(
        (found) =>
          (found.replacement ? replaced(sentence, found, found.replacement) : dropped(sentence, found)) ?? [],
      ),
  }
}

function replaced(
  { text }: Sentence,
  { start, end, phrase }: Occurrence,
  replacement: string,
): Edit | undefined {
  if (PREDICATE.test(trimPunctuation(phrase)) && HIRAGANA.test(text.slice(end))) return undefined
  const words = trimPunctuation(replacement) || replacement
  const capital = /^\p{Lu}/u.test(text.slice(start)) && SENTENCE_START.test(text.slice(0, start))
  return { start, end, text: capital ? words.charAt(0).toUpperCase() + words.slice(1) : words }
}

function dropped(sentence: Sentence, { start, end }: Occurrence): Edit | undefined {
  const left = sentence.text.slice(0, start)
  const right = sentence.text.slice(end)
  if (!SENTENCE_START.test(left)) {
    const comma = left.search(COMMA_BEFORE)
    const afterWords = /[\p{L}\uFFFC][,、，] *$/u.test(left)
    return afterWords && PAUSE.test(right) ? { start: comma, end, text: '' } : undefined
  }
  if (SENTENCE_END.test(right)) return removal(sentence, start, end + right.trimEnd().length)

  const comma = COMMA_AFTER.exec(right)?.[0]
  const next = comma && /^\p{L}+/u.exec(right.slice(comma.length))?.[0]
  if (!next) return undefined
  // "npm" and "iPhone" must keep their spelling, so only a plain lower-case word takes the capital.
  const plain = /^[a-z]+$/.test(next) && /[aeiouy]/.test(next)
  const first = next.charAt(0)
  return { start, end: end + comma.length + 1, text: plain ? first.toUpperCase() : first }
}
