import { setImmediate as yieldToEventLoop } from 'node:timers/promises'
import type { EmbeddingsConfig } from '../config.ts'
import { messages } from '../languages/messages.ts'
import type { Memory } from '../store/memory.ts'
import { EndpointError, embed, refusalOf } from './endpoint.ts'
import { Centre, cosine, type Vector } from './vector.ts'
import { VectorCache } from './vector-cache.ts'

/** A local server embeds one request at a time, and a turn's query must not wait long behind a batch. */
const BATCH_SIZE = 16
/** The first request may have to wait for the server to load its model. */
const REQUEST_TIMEOUT_MS = 60_000
/** After a failure, turns do not wait on the endpoint for this long. */
const RETRY_AFTER_MS = 30_000

const lateError = () => new EndpointError(() => messages().endpoint.late)

/** Models differ in how alike they find unrelated texts. These measure that for each message. */
const UNRELATED_TEXTS = [
  'The ferry leaves the harbour at dawn.',
  'She keeps the spare buttons in a tin.',
  '駅前の時計台は修理中だ。',
  '山谷里的雾慢慢散了。',
]

/** Fewer memories than this have no centre to speak of, and more add nothing to it. */
const CENTRE_SAMPLE = { least: 30, most: 500 }

/**
 * How near a memory is to a message. `level` is about 0 when they are unrelated and 1 when they mean the same;
 * `rank` is better for comparing one memory with another.
 */
export type Nearness = (memory: Memory) => { readonly level: number; readonly rank: number } | undefined

/** The user's embeddings endpoint. It may be slow or down at any time, and then gives nothing. */
export class EmbeddingSearch {
  readonly #config: EmbeddingsConfig
  readonly #cache: VectorCache
  readonly #stopped = new AbortController()
  #unrelated: readonly Vector[] = []
  #centre: { readonly of: number; readonly value: Centre } | undefined
  #loaded: Promise<void> | undefined
  #learning: Promise<void> | undefined
  #failure: Error | undefined
  #retryAt = 0

  constructor(config: EmbeddingsConfig, cachePath: string) {
    this.#config = config
    this.#cache = new VectorCache(cachePath, config.model)
  }

  /** Why it was last of no use. */
  get problem(): string | undefined {
    const failure = this.#failure
    return (
      refusalOf(this.#config) ?? (failure instanceof EndpointError ? failure.describe() : failure?.message)
    )
  }

  /** Embeds those that have no vector yet, newest first. Never rejects. */
  learn(memories: () => readonly Memory[], stillKept: (memory: Memory) => Promise<boolean>): Promise<void> {
    if (!this.#available()) return Promise.resolve()
    this.#learning ??= this.#learn(memories, stillKept)
      .catch((error) => this.#backOff(error))
      .finally(() => {
        this.#learning = undefined
      })
    return this.#learning
  }

  /** Nothing if the endpoint does not answer within its deadline. */
  async nearnessTo(message: string): Promise<Nearness | undefined> {
    if (!this.#available()) return undefined
    try {
      const texts = this.#unrelated.length > 0 ? [message] : [message, ...UNRELATED_TEXTS]
      const [query, ...unrelated] = (await this.#embedForTurn(texts)) as [Vector, ...Vector[]]
      if (unrelated.length > 0) this.#unrelated = unrelated
      const base =
        this.#unrelated.reduce((sum, other) => sum + cosine(query, other), 0) / UNRELATED_TEXTS.length
      return (memory) => {
        const vector = this.#cache.get(memory)
        if (!vector) return undefined
        const plain = cosine(query, vector)
        const level = (plain - base) / (1 - base || 1)
        return { level, rank: this.#centre?.value.cosine(query, vector, plain) ?? level }
      }
    } catch (error) {
      this.#backOff(error)
      return undefined
    }
  }

  stop(): void {
    this.#stopped.abort()
  }

  async #learn(memories: () => readonly Memory[], stillKept: (memory: Memory) => Promise<boolean>) {
    this.#loaded ??= this.#cache.load()
    await this.#loaded
    const all = memories()
    const missing: Memory[] = []
    for (const [at, memory] of all.entries()) {
      if (!this.#cache.has(memory)) missing.push(memory)
      if (at % 500 === 499) await yieldToEventLoop()
    }
    if (this.#unrelated.length === 0) this.#unrelated = await this.#embed(UNRELATED_TEXTS)
    while (missing.length > 0) {
      const batch = missing.splice(-BATCH_SIZE)
      const vectors = await this.#embed(batch.map(({ text }) => text))
      await this.#cache.save(new Map(batch.map((memory, at) => [memory, vectors[at] as Vector])), stillKept)
    }
    const sample = all.slice(-CENTRE_SAMPLE.most).flatMap((memory) => this.#cache.get(memory) ?? [])
    if (sample.length >= Math.max(CENTRE_SAMPLE.least, 1.2 * (this.#centre?.of ?? 0)))
      this.#centre = { of: sample.length, value: new Centre(sample) }
  }

  /** The turn stops waiting, but the request goes on: Ollama gives up loading its model when the client hangs up. */
  async #embedForTurn(texts: readonly string[]): Promise<Vector[]> {
    const late = Promise.withResolvers<never>()
    const timer = setTimeout(() => late.reject(lateError()), this.#config.timeoutMs)
    return Promise.race([this.#embed(texts), late.promise]).finally(() => clearTimeout(timer))
  }

  async #embed(texts: readonly string[]): Promise<Vector[]> {
    const deadline = new AbortController()
    const timer = setTimeout(() => deadline.abort(lateError()), REQUEST_TIMEOUT_MS)
    const signal = AbortSignal.any([this.#stopped.signal, deadline.signal])
    const vectors = await embed(this.#config, texts, signal).finally(() => clearTimeout(timer))
    if (performance.now() >= this.#retryAt) this.#failure = undefined
    return vectors
  }

  #available(): boolean {
    return !refusalOf(this.#config) && performance.now() >= this.#retryAt
  }

  #backOff(error: unknown): void {
    this.#failure = error as Error
    this.#retryAt = performance.now() + RETRY_AFTER_MS
  }
}
