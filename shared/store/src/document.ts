import { basename } from 'node:path'
import { currentLanguage } from '@persona-core/text/messages'
import { readText, refuseOversize, stampOf, writeAtomic } from './files.ts'
import { deepFreeze } from './freeze.ts'
import { fileMessages } from './languages/file-messages.ts'
import { withLock } from './lock.ts'
import { decode, encode, type Versioned } from './versioned.ts'

/** A document is parsed on the turn's path whenever it has changed, and this much takes a few milliseconds. */
export const DEFAULT_MAX_BYTES = 2 * 1024 * 1024

export interface DocumentFormat<T> extends Versioned<T> {
  /** What a missing file holds. */
  readonly initial: T
  /** 2 MB unless given. */
  readonly maxBytes?: number
}

/** A small JSON object that several processes, and the user's editor, share. */
export interface Document<T> {
  /** Frozen, and cheap while the file is unchanged. Never throws: an unreadable file gives the last good value. */
  read(): T
  /**
   * Changes the latest value under the lock, and resolves once that is on disk. Returning the same object
   * writes nothing. Rejects, leaving the file alone, if it cannot be read.
   */
  update(change: (current: T) => T): Promise<T>
  /** Why the file cannot be read, if so. */
  problem(): string | undefined
}

export function openDocument<T>(path: string, format: DocumentFormat<T>): Document<T> {
  const maxBytes = format.maxBytes ?? DEFAULT_MAX_BYTES
  let value = deepFreeze(format.initial)
  let problem: string | undefined
  let stamp: string | undefined
  /** What `value` was decoded from. A write reads the file twice, and checking it costs more than reading it. */
  let decoded: string | undefined
  let wordedIn = currentLanguage()

  function refresh(): void {
    const latest = stampOf(path)
    // A problem is worded when it is found, so a reader in another language finds it afresh.
    if (latest === stamp && (!problem || wordedIn === currentLanguage())) return
    stamp = latest
    wordedIn = currentLanguage()
    try {
      const text = readText(path, maxBytes)
      if (text !== decoded) value = text === undefined ? format.initial : deepFreeze(decode(format, text))
      decoded = text
      problem = undefined
    } catch (error) {
      problem = fileMessages().unreadable(basename(path), (error as Error).message)
    }
  }

  return {
    read() {
      refresh()
      return value
    },
    update: (change) =>
      withLock(path, async () => {
        // Inodes are reused and file times are coarse, so a write never trusts the stamp.
        stamp = undefined
        refresh()
        if (problem) throw new Error(problem)
        const next = change(value)
        if (next === value) return value
        const text = `${encode(format, next, 2)}\n`
        refuseOversize(path, Buffer.byteLength(text), maxBytes)
        await writeAtomic(path, text)
        refresh()
        return value
      }),
    problem() {
      refresh()
      return problem
    },
  }
}
