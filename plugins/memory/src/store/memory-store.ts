import { setImmediate as yieldToEventLoop } from 'node:timers/promises'
import { WordIndex } from '../search/word-index.ts'
import {
  decodeLine,
  type Entry,
  type Forgetting,
  faultOf,
  linesOf,
  NewerFormatError,
  type Update,
} from './format.ts'
import { idFrom, type Kind, type Memory } from './memory.ts'

const LINES_BETWEEN_YIELDS = 250

/** What the lines of a memory file add up to. */
export class MemoryStore {
  readonly #all: Memory[] = []
  readonly #positions = new Map<string, number>()
  readonly #successors = new Map<string, string>()
  readonly #jobs = new Set<string>()
  readonly #prominent = new Set<number>()
  readonly #byKind = new Map<Kind, number[]>()
  #lines = 0

  readonly index = new WordIndex(this.#all)
  readonly forgettings: Forgetting[] = []
  readonly faults: { readonly line: number; readonly reason: string }[] = []
  /** Some line is from a newer release, whose file this one must not change. */
  newer = false

  /** Oldest first, superseded ones included. */
  get all(): readonly Memory[] {
    return this.#all
  }

  get(id: string): Memory | undefined {
    return this.#all[this.#positions.get(id) ?? -1]
  }

  readonly isSuperseded = (memory: Memory): boolean => this.#successors.has(memory.id)

  /** It may be used: it is neither superseded nor withheld. */
  readonly isCurrent = (memory: Memory): boolean => !this.isSuperseded(memory) && !memory.withheldAt

  /** Those that may be used, oldest first. */
  current(accepts: (memory: Memory) => boolean = () => true): Memory[] {
    return this.#all.filter((memory) => accepts(memory) && this.isCurrent(memory))
  }

  /** The newest current ones of some kinds, newest first. Turns ask, so it reads no further than it must. */
  newest(kinds: readonly Kind[], limit: number, accepts: (memory: Memory) => boolean): Memory[] {
    const positions = kinds.flatMap((kind) => {
      const found: number[] = []
      for (const at of (this.#byKind.get(kind) ?? []).toReversed()) {
        if (found.length >= limit) break
        if (accepts(this.#at(at)) && this.isCurrent(this.#at(at))) found.push(at)
      }
      return found
    })
    return positions
      .sort((a, b) => b - a)
      .slice(0, limit)
      .map((at) => this.#at(at))
  }

  /** Portraits, and all that has ever been pinned, oldest first. Every turn asks, so it scans nothing. */
  prominent(): Memory[] {
    return [...this.#prominent].sort((a, b) => a - b).map((at) => this.#at(at))
  }

  /** The memory that now stands in this one's place, which may be itself. */
  latestOf(memory: Memory): Memory {
    let latest = memory
    while (this.isSuperseded(latest)) latest = this.get(this.#successors.get(latest.id) as string) as Memory
    return latest
  }

  /** Everything that it replaced, nearest first. */
  historyOf(memory: Memory): Memory[] {
    const versions = new Set([memory])
    for (const { supersedes } of versions)
      for (const id of supersedes ?? []) versions.add(this.get(id) ?? memory)
    return [...versions].slice(1)
  }

  hasRun(job: string): boolean {
    return this.#jobs.has(job)
  }

  /** Takes in further lines, leaving the event loop free for turns meanwhile. A bad line costs no other. */
  async read(bytes: Uint8Array, undated: string): Promise<this> {
    for (const line of linesOf(bytes)) {
      this.#lines++
      try {
        const entry = decodeLine(line, undated)
        if (entry) this.add(entry)
      } catch (error) {
        this.newer ||= error instanceof NewerFormatError
        // A copy, so that one bad line does not keep the whole file in memory.
        const copy = new Uint8Array(line)
        this.faults.push({
          line: this.#lines,
          get reason() {
            return faultOf(copy)
          },
        })
      }
      if (this.#lines % LINES_BETWEEN_YIELDS === 0) await yieldToEventLoop()
    }
    return this
  }

  add(entry: Entry): void {
    if ('forgottenAt' in entry) this.forgettings.push(entry)
    else if ('update' in entry) this.#update(entry)
    else this.#insert(entry)
  }

  #at(position: number): Memory {
    return this.#all[position] as Memory
  }

  #insert(memory: Memory): void {
    const namesake = this.get(memory.id)
    if (namesake) {
      // A line that was copied and then reworded is a memory of its own.
      if (namesake.text !== memory.text) this.#insert({ ...memory, id: idFrom(memory.id + memory.text) })
      return
    }
    const at = this.#all.push(memory) - 1
    this.#positions.set(memory.id, at)
    if (!this.#byKind.get(memory.kind)?.push(at)) this.#byKind.set(memory.kind, [at])
    this.#link(memory, memory.source.job)
  }

  #update({ update: id, job, ...changes }: Update): void {
    const at = this.#positions.get(id)
    const before = this.get(id)
    if (at === undefined || !before) return
    const memory = { ...before, ...changes }
    if (changes.supersedes)
      memory.supersedes = [...new Set([...(before.supersedes ?? []), ...changes.supersedes])]
    this.#all[at] = memory
    if (changes.keywords) this.index.extend(at, before)
    this.#link(memory, job)
  }

  #link(memory: Memory, job: string | undefined): void {
    if (job) this.#jobs.add(job)
    if (memory.pinned || memory.kind === 'portrait')
      this.#prominent.add(this.#positions.get(memory.id) as number)
    // A circle, which only a hand could write, would hide every memory in it.
    for (const id of memory.supersedes ?? [])
      if (id !== this.latestOf(memory).id) this.#successors.set(id, this.latestOf(memory).id)
  }
}
