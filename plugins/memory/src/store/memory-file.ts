import { readFile, stat } from 'node:fs/promises'
import { basename } from 'node:path'
import { crc32 } from 'node:zlib'
import { appendFlushed, stampOf, withLock, writeAtomic } from '@persona-core/store'
import { messages } from '../languages/messages.ts'
import { checksumOf, wholeLines } from './chunks.ts'
import { type Entry, encodeLine, linesOf } from './format.ts'
import { MemoryStore } from './memory-store.ts'

export const MAX_FILE_BYTES = 100 * 1024 * 1024

/** The bytes that a store has read. */
interface Known {
  readonly stamp: string | undefined
  readonly size: number
  readonly checksum: number
  /** Their last line has no line break, so more bytes may change it. */
  readonly open: boolean
}

const UNKNOWN: Known = { stamp: undefined, size: 0, checksum: 0, open: true }

const after = (known: Known, bytes: Buffer): Known => ({
  stamp: known.stamp,
  size: known.size + bytes.length,
  checksum: crc32(bytes, known.checksum),
  open: bytes.at(-1) !== 0x0a,
})

async function* eachLine(path: string): AsyncGenerator<Uint8Array> {
  for await (const lines of wholeLines(path, 0)) yield* linesOf(lines)
}

export interface Plan<T> {
  readonly entries: readonly Entry[]
  readonly result: T
}

/**
 * The JSONL file of memories, which other processes and the user's editor share. Saving appends, and only
 * forgetting rewrites.
 */
export class MemoryFile {
  readonly path: string
  #store = new MemoryStore()
  #known = UNKNOWN
  #reading: Promise<MemoryStore> | undefined
  #appending = false
  /** How many bytes the file had when it was last looked at. */
  size = 0

  constructor(path: string) {
    this.path = path
  }

  /** The file as it was last read. */
  get stale(): MemoryStore {
    return this.#store
  }

  /** The file as it is now. It costs one `stat` while the file is unchanged. */
  async read(): Promise<MemoryStore> {
    while (this.#reading) await this.#reading
    if (this.#appending || stampOf(this.path) === this.#known.stamp) return this.#store
    this.#reading = this.#refresh().finally(() => {
      this.#reading = undefined
    })
    return this.#reading
  }

  /** Decides on the latest state under the lock, and resolves once all the entries are on disk, in one write. */
  append<T>(decide: (store: MemoryStore) => Plan<T>): Promise<T> {
    return this.#locked(async (store) => {
      const { entries, result } = decide(store)
      if (entries.length === 0) return result
      const lines = entries.map(encodeLine)
      const bytes = Buffer.from(`${lines.join('\n')}\n`)
      const { size, open } = this.#known
      this.#refuseOversize(size + bytes.length)
      this.#appending = true
      try {
        await appendFlushed(this.path, lines)
        const stamp = stampOf(this.path)
        // Unless an editor came between, what was written need not be read back.
        if (open || (await stat(this.path)).size !== size + bytes.length) return result
        await store.read(bytes, '')
        this.#known = { ...after(this.#known, bytes), stamp }
        return result
      } finally {
        this.#appending = false
      }
    })
  }

  /** Replaces the file, whole or not at all. */
  rewrite<T>(
    revise: (store: MemoryStore, bytes: Uint8Array) => Promise<{ bytes: Uint8Array; result: T }>,
  ): Promise<T> {
    return this.#locked(async (store) => {
      const old = stampOf(this.path) ? await readFile(this.path) : Buffer.alloc(0)
      const { bytes, result } = await revise(store, old)
      await writeAtomic(this.path, bytes)
      return result
    })
  }

  /** Replaces the file from its lines alone, so that it works on one that is past the limit too. */
  replaceStreaming(revise: (lines: AsyncIterable<Uint8Array>) => Promise<Uint8Array>): Promise<void> {
    return withLock(this.path, async () => {
      if (stampOf(this.path)) await writeAtomic(this.path, await revise(eachLine(this.path)))
    })
  }

  async isPastLimit(): Promise<boolean> {
    return stampOf(this.path) !== '' && (await stat(this.path)).size > MAX_FILE_BYTES
  }

  #locked<T>(work: (store: MemoryStore) => Promise<T>): Promise<T> {
    return withLock(this.path, async () => {
      const store = await this.read()
      if (store.newer) throw new Error(messages().file.newer(basename(this.path)))
      return work(store)
    })
  }

  /** Reads only the new lines if the file has just grown, and all of them if it was edited. */
  async #refresh(): Promise<MemoryStore> {
    const stamp = stampOf(this.path)
    const before = this.#known
    // Should reading fail halfway, the next attempt starts over.
    this.#known = UNKNOWN
    let store = new MemoryStore()
    let known: Known = { stamp, size: 0, checksum: 0, open: false }
    if (stamp !== '') {
      const { size, mtime } = await stat(this.path)
      this.size = size
      this.#refuseOversize(size)
      if (!before.open && (await checksumOf(this.path, before.size)) === before.checksum) {
        store = this.#store
        known = { ...before, stamp }
      }
      for await (const lines of wholeLines(this.path, known.size)) {
        await store.read(lines, mtime.toISOString())
        known = after(known, lines)
      }
    }
    this.#store = store
    this.#known = known
    return store
  }

  #refuseOversize(bytes: number): void {
    if (bytes > MAX_FILE_BYTES)
      throw new Error(messages().file.tooLarge(basename(this.path), MAX_FILE_BYTES / 1024 / 1024))
  }
}
