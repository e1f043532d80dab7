import type { Memory } from '../store/memory.ts'
import { Postings } from './postings.ts'
import { type Hit, TopHits } from './ranking.ts'
import { termsOf, termsOfDate } from './terms.ts'
import { weightedWordsOf } from './words.ts'

/** Memories are single sentences, so length and rarity count for less than in textbook BM25. */
const LENGTH_PENALTY = 0.07
const RARITY_POWER = 0.7
/** What was learned just before or after a memory, in the same session, is often about the same thing. */
const NEIGHBOUR_SHARE = 0.35
/** Memories that match nothing, added to the count so that no word seems common in a store of three. */
const PRIOR_MEMORY_COUNT = 20
/** The most memories that a search indexes on the spot, which takes a few milliseconds. */
const MAX_INDEXED_ON_DEMAND = 100

export const searchTextOf = (memory: Memory): string => [memory.text, ...(memory.keywords ?? [])].join('\n')

/** Ranks memories by the words that they share with a query. It lives in memory only, so it cannot go stale. */
export class WordIndex {
  readonly #memories: readonly Memory[]
  readonly #postings = new Postings()
  /** By position; 0 until the memory is indexed. */
  #lengths = new Float32Array(0)
  #scores = new Float32Array(0)
  #found = new Int32Array(0)
  /** Positions, some of which a search may have indexed meanwhile. */
  readonly #waiting: number[] = []
  #seen = 0
  #indexed = 0
  #totalLength = 0

  /** `memories` may grow at its end. */
  constructor(memories: readonly Memory[]) {
    this.#memories = memories
  }

  get isBuilt(): boolean {
    return this.#memories.length - this.#indexed <= MAX_INDEXED_ON_DEMAND
  }

  /** Indexes for about this long, newest first, and tells whether it has finished. */
  build(milliseconds: number): boolean {
    this.#noticeNew()
    const until = performance.now() + milliseconds
    while (this.#waiting.length > 0 && performance.now() < until) this.#add(this.#waiting.pop() as number)
    return this.#waiting.length === 0
  }

  /** Takes in the keywords that a memory has gained. */
  extend(at: number, before: Memory): void {
    if (!this.#lengths[at]) return
    const posted = new Set(termsOfDate(before.createdAt))
    termsOf(searchTextOf(before), 'memory', (term) => posted.add(term))
    termsOf(searchTextOf(this.#memories[at] as Memory), 'memory', (term) => {
      if (!posted.has(term)) this.#postings.add(term, at)
    })
  }

  search(query: string, limit: number, accepts: (memory: Memory) => boolean): Hit[] {
    this.#catchUp(query)
    const scores = this.#score(query)
    const memories = this.#memories
    const best = new TopHits(limit)
    for (let at = memories.length - 1; at >= 0; at--) {
      const own = scores[at] as number
      if (own === 0) continue
      const before = at > 0 ? (scores[at - 1] as number) : 0
      const after = scores[at + 1] as number
      if (own + NEIGHBOUR_SHARE * Math.max(before, after) <= best.floor) continue
      const memory = memories[at] as Memory
      if (!accepts(memory)) continue
      const { session } = memory.source
      const near = (other: number, score: number) =>
        session !== undefined && memories[other]?.source.session === session ? score : 0
      best.offer(memory, own + NEIGHBOUR_SHARE * Math.max(near(at - 1, before), near(at + 1, after)))
    }
    return best.hits
  }

  #score(query: string): Float32Array {
    const count = this.#memories.length
    const scores = this.#scores.fill(0)
    const found = this.#found
    const terms = new Map<number, number>()
    termsOf(query, 'query', (term, weight) => terms.set(term, weight))
    for (const [term, weight] of terms) {
      const holders = this.#postings.read(term, found)
      const worth =
        weight * Math.log(1 + (count + PRIOR_MEMORY_COUNT - holders) / (holders + 0.5)) ** RARITY_POWER
      for (let i = 0; i < holders; i++) (scores[found[i] as number] as number) += worth
    }
    const perWord = (LENGTH_PENALTY * this.#indexed) / (this.#totalLength || 1)
    for (let at = 0; at < count; at++)
      (scores[at] as number) /= 1 - LENGTH_PENALTY + perWord * (this.#lengths[at] as number)
    return scores
  }

  /** A search that comes before the index is built does not wait for it, but indexes what looks relevant. */
  #catchUp(query: string): void {
    this.#noticeNew()
    if (this.#waiting.length <= MAX_INDEXED_ON_DEMAND) {
      this.build(Number.POSITIVE_INFINITY)
      return
    }
    // A stem's last letter may not be the word's own: "puppi".
    const words = [...weightedWordsOf(query).words.keys()].map((word) => word.replace(/(?<=...)i$/, ''))
    if (words.length === 0) return
    const pattern = new RegExp(words.map(inEitherKana).join('|'), 'gi')
    const holders = new Map<string, number[]>()
    for (const at of this.#waiting) {
      if (this.#lengths[at] !== 0) continue
      for (const word of searchTextOf(this.#memories[at] as Memory).match(pattern) ?? []) {
        const positions = holders.get(word)
        if (positions) positions.push(at)
        else holders.set(word, [at])
      }
    }
    const roughScores = new Map<number, number>()
    for (const positions of holders.values())
      for (const at of positions.slice(-MAX_INDEXED_ON_DEMAND * 10))
        roughScores.set(at, (roughScores.get(at) ?? 0) + Math.log(1 + this.#seen / positions.length))
    const likeliest = [...roughScores]
      .sort((a, b) => b[1] - a[1] || b[0] - a[0])
      .slice(0, MAX_INDEXED_ON_DEMAND)
    for (const [at] of likeliest) this.#add(at)
  }

  #noticeNew(): void {
    const count = this.#memories.length
    while (this.#seen < count) this.#waiting.push(this.#seen++)
    if (count < this.#lengths.length) return
    const lengths = new Float32Array(count + 256)
    lengths.set(this.#lengths)
    this.#lengths = lengths
    this.#scores = new Float32Array(lengths.length)
    this.#found = new Int32Array(lengths.length)
  }

  #add(at: number): void {
    if (this.#lengths[at] !== 0) return
    const memory = this.#memories[at] as Memory
    const post = (term: number) => this.#postings.add(term, at)
    const length = Math.max(1, termsOf(searchTextOf(memory), 'memory', post))
    for (const term of termsOfDate(memory.createdAt)) post(term)
    this.#lengths[at] = length
    this.#totalLength += length
    this.#indexed++
  }
}

const inEitherKana = (word: string) =>
  word.replace(/[ぁ-ゖ]/g, (kana) => `[${kana}${String.fromCharCode(kana.charCodeAt(0) + 0x60)}]`)
