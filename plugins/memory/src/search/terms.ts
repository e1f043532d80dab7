// Turns a text into the weighted terms that the word index stores and looks up.
import { fold, lazy } from '@persona-core/text'
import { WORD_LISTS } from './word-lists.ts'
import { broaderThan, broaderWithin, isStop, isUnspaced, runsOf, stem } from './words.ts'

/** How much a match of each kind of term counts, tuned on LoCoMo and JSQuAD. */
const WEIGHT = {
  word: 1,
  firstWord: 0.7,
  broader: 0.6,
  pair: 0.35,
  stop: 0.25,
  fragment: 0.12,
  hanPair: 0.5,
  kanaPair: 0.3,
  han: 0.5,
} as const

/** Letters in a fragment. Shorter ones are shared by too many unrelated words. */
const FRAGMENT_LENGTH = 4
/** A longer word is a hash or an identifier, whose fragments mean nothing. */
const MAX_FRAGMENTED_LENGTH = 24
/** More than anyone's vocabulary, so only a store full of identifiers empties the cache. */
const CACHED_WORDS = 50_000

/** Terms are 30-bit hashes, which V8 keeps unboxed. */
type Emit = (term: number, weight: number) => void

const mix = (hash: number, code: number) => (Math.imul(hash ^ code, 0x2c1b3c6d) + (hash >>> 13)) & 0x3fffffff

function hashOf(text: string, seed: number): number {
  let hash = mix(seed, 0x5bd1e995)
  for (let i = 0; i < text.length; i++) hash = mix(hash, text.charCodeAt(i))
  return hash
}

const pairOf = (first: number, second: number) => mix(mix(first, 4), second)

/** Mixed into a word's hash to make a term of another kind. They lie above every character code. */
const FIRST_WORD_MARK = 0x1_0001
const BROADER_MARK = 0x1_0002
const isHan = (code: number) => code >= 0x3400 && code <= 0xfaff

interface Word {
  readonly term: number
  readonly stop: boolean
  /** They let a misspelling or a compound match in part. */
  readonly fragments: readonly number[]
  readonly broader: readonly number[]
}

const analysedWords = new Map<string, Word>()

function analyse(text: string): Word {
  const cached = analysedWords.get(text)
  if (cached) return cached
  const stop = isStop(text)
  const root = stem(text)
  const padded = stop || /\d/.test(text) || text.length > MAX_FRAGMENTED_LENGTH ? '' : ` ${text} `
  const word = {
    term: hashOf(root, 1),
    stop,
    fragments: Array.from({ length: padded.length - FRAGMENT_LENGTH + 1 }, (_, at) =>
      hashOf(padded.slice(at, at + FRAGMENT_LENGTH), 2),
    ),
    broader: broaderThan(root).map((broad) => mix(hashOf(broad, 1), BROADER_MARK)),
  }
  if (analysedWords.size >= CACHED_WORDS) analysedWords.clear()
  analysedWords.set(text, word)
  return word
}

/** Japanese and Chinese are matched by characters and pairs of them, so no dictionary can miss a word. */
function emitUnspaced(run: string, emit: Emit): void {
  for (let i = 0; i < run.length; i++) {
    const code = run.charCodeAt(i)
    const single = mix(3, code)
    if (isHan(code)) emit(single, WEIGHT.han)
    if (i + 1 === run.length) break
    const next = run.charCodeAt(i + 1)
    emit(mix(single, next), isHan(code) || isHan(next) ? WEIGHT.hanPair : WEIGHT.kanaPair)
  }
}

/** Emits the terms of a text, some more than once, and returns its length in words. */
export function termsOf(text: string, side: 'memory' | 'query', emit: Emit): number {
  let length = 0
  let previous: number | undefined
  for (const run of runsOf(fold(text))) {
    if (isUnspaced(run)) {
      emitUnspaced(run, emit)
      length += run.length / 2
      if (side === 'memory') for (const broad of broaderWithin(run)) emitUnspaced(broad, emit)
      continue
    }
    const word = analyse(run)
    emit(word.term, word.stop ? WEIGHT.stop : WEIGHT.word)
    if (side === 'query') emit(mix(word.term, BROADER_MARK), WEIGHT.broader)
    else for (const term of word.broader) emit(term, WEIGHT.broader)
    if (word.stop) continue
    // A memory usually opens with whom or what it is about.
    if (side === 'query' || length === 0) emit(mix(word.term, FIRST_WORD_MARK), WEIGHT.firstWord)
    if (previous !== undefined) emit(pairOf(previous, word.term), WEIGHT.pair)
    for (const term of word.fragments) emit(term, WEIGHT.fragment)
    previous = word.term
    length++
  }
  return length
}

const monthTerms = lazy(() =>
  Array.from({ length: 12 }, (_, month) =>
    WORD_LISTS.flatMap(({ months }) => months[month] ?? []).map((name) => analyse(name).term),
  ),
)

/** The month and year of an ISO date, so that "in March 2026" finds what was learned then. */
export function termsOfDate(date: string): number[] {
  const year = analyse(date.slice(0, 4)).term
  const names = monthTerms()[Number(date.slice(5, 7)) - 1] ?? []
  return [year, ...names, ...names.map((name) => pairOf(name, year))]
}
