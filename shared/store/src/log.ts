import { statSync } from 'node:fs'
import { basename } from 'node:path'
import { currentLanguage } from '@persona-core/text/messages'
import { appendFlushed, readText, refuseOversize, stampOf, writeAtomic } from './files.ts'
import { deepFreeze } from './freeze.ts'
import { fileMessages } from './languages/file-messages.ts'
import { withLock } from './lock.ts'
import { decode, encode, type Versioned } from './versioned.ts'

export interface LogFormat<T> extends Versioned<T> {
  /** Past this size the oldest entries are dropped, down to three quarters of it. */
  readonly maxBytes: number
}

/** A bounded JSONL file, each line with its version. A line that cannot be read is kept, and costs no other. */
export interface Log<T> {
  /** Oldest first, frozen. Never throws. */
  read(): readonly T[]
  /** Resolves once the entries are on disk. */
  append(...entries: T[]): Promise<void>
  /** Rewrites the file without the entries that match. */
  remove(matches: (entry: T) => boolean): Promise<void>
  /** Rewrites the file with each entry changed, in its place. Returning the same object keeps its line. */
  update(change: (entry: T) => T): Promise<void>
  /** What cannot be read, if anything. */
  problem(): string | undefined
}

interface Line<T> {
  readonly text: string
  readonly number: number
  readonly entry?: T
  readonly fault?: string
}

export function openLog<T>(path: string, format: LogFormat<T>): Log<T> {
  let cached: { stamp: string; entries: readonly T[]; problem: string | undefined } | undefined
  let wordedIn = currentLanguage()

  function readLines(): Line<T>[] {
    // An append may overshoot the bound just before it trims.
    const rows = readText(path, format.maxBytes * 4)?.split(/\r?\n/) ?? []
    return rows.flatMap((text, index): Line<T>[] => {
      if (!text.trim()) return []
      try {
        return [{ text, number: index + 1, entry: decode(format, text) }]
      } catch (error) {
        return [{ text, number: index + 1, fault: (error as Error).message }]
      }
    })
  }

  function load() {
    const stamp = stampOf(path)
    // A problem is worded when it is found, so a reader in another language finds it afresh.
    if (cached?.stamp === stamp && (!cached.problem || wordedIn === currentLanguage())) return cached
    wordedIn = currentLanguage()
    try {
      const lines = readLines()
      const bad = lines.find((line) => line.fault)
      cached = {
        stamp,
        entries: deepFreeze(lines.flatMap((line) => (line.entry === undefined ? [] : [line.entry]))),
        problem: bad?.fault && fileMessages().lineSkipped(basename(path), bad.number, bad.fault),
      }
    } catch (error) {
      const problem = fileMessages().unreadable(basename(path), (error as Error).message)
      cached = { stamp, entries: [], problem }
    }
    return cached
  }

  async function drop(matches: (entry: T, text: string) => boolean): Promise<void> {
    const lines = readLines()
    const kept = lines.filter((line) => line.entry === undefined || !matches(line.entry, line.text))
    if (kept.length < lines.length) await writeAtomic(path, kept.map((line) => `${line.text}\n`).join(''))
  }

  return {
    read: () => load().entries,
    problem: () => load().problem,
    remove: (matches) => withLock(path, () => drop(matches)),
    update: (change) =>
      withLock(path, async () => {
        const lines = readLines()
        const texts = lines.map(({ entry, text }) => {
          const changed = entry === undefined ? undefined : change(entry)
          return changed === undefined || changed === entry ? text : encode(format, changed)
        })
        if (texts.every((text, index) => text === lines[index]?.text)) return
        await writeAtomic(path, texts.map((text) => `${text}\n`).join(''))
      }),
    append: (...entries) =>
      withLock(path, async () => {
        if (entries.length === 0) return
        const lines = entries.map((entry) => encode(format, entry))
        refuseOversize(path, Buffer.byteLength(lines.join('\n')), format.maxBytes / 2)
        await appendFlushed(path, lines)
        let { size } = statSync(path)
        if (size <= format.maxBytes) return
        await drop((_entry, text) => {
          if (size <= format.maxBytes * 0.75) return false
          size -= Buffer.byteLength(text) + 1
          return true
        })
      }),
  }
}
