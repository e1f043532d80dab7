// One machine's memory file, as a merge needs to see it.
import { setImmediate as yieldToEventLoop } from 'node:timers/promises'
import type { Backup } from 'dsh-persona-core-state'
import { mergeMessages } from '../languages/merge-messages.ts'
import { decodeLine, type Entry, type Forgetting, linesOf, NewerFormatError } from '../store/format.ts'
import { idFrom, type Memory } from '../store/memory.ts'
import { MemoryStore } from '../store/memory-store.ts'

export const MEMORIES_FILE = 'memory/memories.jsonl'

/** About a millisecond of work, after which a waiting turn may go on. */
const LINES_BETWEEN_YIELDS = 250

interface Line {
  readonly bytes: Uint8Array
  /** Absent for a line that is blank or cannot be read. */
  readonly entry: Entry | undefined
  /** The memory that the line holds or changes. */
  readonly id: string | undefined
}

export interface Tracked extends Memory {
  /** How often it was pinned or unpinned. A pin has no date, so the side that has switched it more often is later. */
  readonly pinSwitches: number
}

export interface Side {
  readonly lines: readonly Line[]
  readonly memories: ReadonlyMap<string, Tracked>
  readonly forgettings: readonly Forgetting[]
  readonly unreadableLines: number
}

function idOf(entry: Entry | undefined, store: MemoryStore): string | undefined {
  if (!entry || 'forgottenAt' in entry) return undefined
  if ('update' in entry) return entry.update
  // A line that was copied by hand goes by an id of its own.
  return store.get(entry.id)?.text === entry.text ? entry.id : idFrom(entry.id + entry.text)
}

export async function readSide({ at, files }: Backup): Promise<Side> {
  const undated = new Date(at).toISOString()
  const store = new MemoryStore()
  const lines: Line[] = []
  const switches = new Map<string, number>()
  let unreadableLines = 0
  for (const bytes of linesOf(files.get(MEMORIES_FILE) ?? Buffer.alloc(0))) {
    let entry: Entry | undefined
    try {
      entry = decodeLine(bytes, undated)
    } catch (cause) {
      if (cause instanceof NewerFormatError) throw new Error(mergeMessages().newer, { cause })
      unreadableLines++
    }
    if (entry) store.add(entry)
    const id = idOf(entry, store)
    if (id) {
      const count = switches.get(id) ?? 0
      if (Boolean(store.get(id)?.pinned) !== isPinnedAfter(count)) switches.set(id, count + 1)
    }
    if (lines.push({ bytes, entry, id }) % LINES_BETWEEN_YIELDS === 0) await yieldToEventLoop()
  }
  const memories = new Map(
    store.all.map((memory) => [memory.id, { ...memory, pinSwitches: switches.get(memory.id) ?? 0 }]),
  )
  return { lines, memories, forgettings: store.forgettings, unreadableLines }
}

export const isPinnedAfter = (switches: number): boolean => switches % 2 === 1
