import type { Memory } from '../store/memory.ts'

export interface Hit {
  readonly memory: Memory
  readonly score: number
}

/** Keeps the highest scores that it is offered. Of equal scores, the first offered stays ahead. */
export class TopHits {
  readonly hits: Hit[] = []
  /** What a score must beat. */
  floor = 0
  readonly #limit: number

  constructor(limit: number) {
    this.#limit = limit
  }

  offer(memory: Memory, score: number): void {
    if (score <= this.floor) return
    this.hits.splice(this.hits.findLastIndex((hit) => hit.score >= score) + 1, 0, { memory, score })
    if (this.hits.length > this.#limit) this.hits.pop()
    this.floor = this.hits[this.#limit - 1]?.score ?? 0
  }
}
