// Splits a text into words, weighs how much each says about its subject, and compares two texts by them.
import { fold, lazy } from '@persona-core/text'
import { stemmer } from 'stemmer'
import { WORD_LISTS } from './word-lists.ts'

const UNSPACED = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}ー\\p{sc=Hangul}\\p{sc=Thai}'

const STARTS_UNSPACED = new RegExp(`^[${UNSPACED}]`, 'u')
// The first choice is the last one's fast path.
const RUN = new RegExp(
  `[a-z0-9]+(?![a-z0-9\\xc0-\\u024f])|[${UNSPACED}]+|(?:(?![${UNSPACED}])[\\p{L}\\p{N}\\p{M}])+`,
  'gu',
)

/** A text's words, and its runs of a script whose words spaces do not set apart. */
export const runsOf = (lowerCase: string): string[] => lowerCase.match(RUN) ?? []

export const isUnspaced = (run: string): boolean => run.charCodeAt(0) > 0x7f && STARTS_UNSPACED.test(run)

const listed = (words: string) => fold(words).split(' ')

const baseForms = lazy(
  () =>
    new Map(
      WORD_LISTS.flatMap(({ forms }) => Object.entries(forms)).flatMap(([word, forms]) =>
        listed(forms).map((form) => [form, word] as const),
      ),
    ),
)

export const stem = (word: string): string => stemmer(baseForms().get(word) ?? word)

const stopWords = lazy(() => new Set(WORD_LISTS.flatMap(({ stop }) => listed(stop))))
const commonWords = lazy(() => new Set(WORD_LISTS.flatMap(({ common }) => listed(common).map(stem))))

export const isStop = (word: string): boolean => stopWords().has(word)

const broaderWords = lazy(() =>
  Map.groupBy(
    WORD_LISTS.flatMap(({ broader }) => Object.entries(broader)).flatMap(([broad, words]) =>
      listed(words).map((word) => ({ word: stem(word), broad: stem(fold(broad)) })),
    ),
    ({ word }) => word,
  ),
)
const unspacedNarrower = lazy(
  () => new RegExp([...broaderWords().keys()].filter((word) => /^\P{ASCII}/u.test(word)).join('|'), 'g'),
)

/** "pet" for "dog", as stems. */
export const broaderThan = (root: string): string[] =>
  broaderWords()
    .get(root)
    ?.map(({ broad }) => broad) ?? []

export const broaderWithin = (run: string): string[] =>
  run.match(unspacedNarrower())?.flatMap(broaderThan) ?? []

/** What a word tells of a text's subject. A store of ten memories has no statistics, so this uses none. */
export const CONTENT_WORD_WEIGHT = 3
const COMMON_WORD_WEIGHT = 1

const segmenter = lazy(() => new Intl.Segmenter('ja', { granularity: 'word' }))

function weightOfUnspaced(word: string): number {
  const folded = fold(word)
  if (stopWords().has(folded) || /^[ぁ-ゖー]$/.test(folded)) return 0
  if (commonWords().has(folded)) return COMMON_WORD_WEIGHT
  // Short runs of hiragana are mostly endings, and a lone kanji is often part of another word.
  if (/^[ぁ-ゖー]{2}$/.test(word)) return COMMON_WORD_WEIGHT
  return word.length === 1 || /^[ぁ-ゖー]+$/.test(word) ? 2 : CONTENT_WORD_WEIGHT
}

/** A text reduced to its subject. */
export interface WeightedWords {
  /** Stems, and words of unspaced scripts, each with how much it tells. */
  readonly words: ReadonlyMap<string, number>
  /** The unspaced runs, folded. A word is looked for anywhere in them, since segmenting is guesswork. */
  readonly unspaced: string
}

export function weightedWordsOf(text: string): WeightedWords {
  const words = new Map<string, number>()
  let runs = ''
  // Katakana stays until the run is segmented: it shows where words end.
  for (const run of runsOf(text.normalize('NFKC').toLowerCase())) {
    if (isUnspaced(run)) {
      runs += ` ${run}`
      for (const { segment } of segmenter().segment(run)) {
        const weight = weightOfUnspaced(segment)
        if (weight > 0) words.set(fold(segment), weight)
      }
    } else if (!stopWords().has(run)) {
      const root = stem(run)
      words.set(
        root,
        commonWords().has(root) || /^(.|\d{2,3})$/.test(run) ? COMMON_WORD_WEIGHT : CONTENT_WORD_WEIGHT,
      )
    }
  }
  return { words, unspaced: fold(runs) }
}

export function weightOf(weighted: WeightedWords): number {
  let total = 0
  for (const weight of weighted.words.values()) total += weight
  return total
}

/** These turn up inside other words by chance. */
const TOO_SHORT = /^(.|[ぁ-ゖー]{2})$/

/** The weight of those of `weighted`'s words that `other` has too. */
export function weightFound(weighted: WeightedWords, other: WeightedWords): number {
  let found = 0
  for (const [word, weight] of weighted.words)
    if (other.words.has(word) || (!TOO_SHORT.test(word) && other.unspaced.includes(word))) found += weight
  return found
}

export const weightShared = (a: WeightedWords, b: WeightedWords): number =>
  Math.max(weightFound(a, b), weightFound(b, a))

/** The words together with the broader words by which it might be asked for. */
export function broadened({ words, unspaced }: WeightedWords): WeightedWords {
  const broader = [...[...words.keys()].flatMap(broaderThan), ...broaderWithin(unspaced)]
  return {
    words: new Map([...broader.map((word) => [word, 0] as const), ...words]),
    unspaced,
  }
}
