import { createHash } from 'node:crypto'
import { readFile } from 'node:fs/promises'
import { setImmediate as yieldToEventLoop } from 'node:timers/promises'
import { appendFlushed, stampOf, withLock, writeAtomic } from '@persona-core/store'
import type { Memory } from '../store/memory.ts'
import { type Vector, vectorOf } from './vector.ts'

/** A line is `<format> <memory id> <hash of model and text> <base64 vector>`. Any other is ignored. */
const LINE = /^1 (\S+ \S+) (\S+)$/

const linesIn = async (path: string) => (stampOf(path) ? (await readFile(path, 'latin1')).split('\n') : [])

/** An embedding gives its text away, so it goes when its memory does. */
export async function dropVectors(path: string, isGone: (id: string) => boolean): Promise<void> {
  if (!stampOf(path)) return
  await withLock(path, async () => {
    const lines = await linesIn(path)
    await writeAtomic(path, lines.filter((line) => !isGone(line.split(' ')[1] ?? '')).join('\n'))
  })
}

/** Embeddings, in a disposable file so that a restart need not ask for them again. */
export class VectorCache {
  readonly #path: string
  readonly #model: string
  readonly #byKey = new Map<string, Vector>()
  readonly #byMemory = new WeakMap<Memory, Vector>()

  constructor(path: string, model: string) {
    this.#path = path
    this.#model = model
  }

  async load(): Promise<void> {
    for (const [at, line] of (await linesIn(this.#path)).entries()) {
      const [, key, base64] = LINE.exec(line) ?? []
      if (key && base64) this.#byKey.set(key, vectorOf(new Int8Array(Buffer.from(base64, 'base64'))))
      if (at % 200 === 199) await yieldToEventLoop()
    }
  }

  /** Only after `has` or `save`. Cheap enough for every memory on every turn. */
  get(memory: Memory): Vector | undefined {
    return this.#byMemory.get(memory)
  }

  has(memory: Memory): boolean {
    const vector = this.get(memory) ?? this.#byKey.get(this.#keyOf(memory))
    if (vector) this.#byMemory.set(memory, vector)
    return vector !== undefined
  }

  /** `stillKept` is asked under the lock, so that a memory forgotten meanwhile leaves nothing behind. */
  save(vectors: ReadonlyMap<Memory, Vector>, stillKept: (memory: Memory) => Promise<boolean>): Promise<void> {
    return withLock(this.#path, async () => {
      const lines: string[] = []
      for (const [memory, vector] of vectors) {
        this.#byMemory.set(memory, vector)
        if (!(await stillKept(memory))) continue
        this.#byKey.set(this.#keyOf(memory), vector)
        lines.push(`1 ${this.#keyOf(memory)} ${Buffer.from(vector.values).toString('base64')}`)
      }
      if (lines.length > 0) await appendFlushed(this.#path, lines)
    })
  }

  #keyOf({ id, text }: Memory): string {
    return `${id} ${createHash('sha256').update(`${this.#model}\n${text}`).digest('base64url').slice(0, 12)}`
  }
}
