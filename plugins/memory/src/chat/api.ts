// What memory draws under a reply and in the sidebar's panel. The browser half imports these types.
import type { ListedEntry } from '../journal/api.ts'
import type { Listed } from '../manage/api.ts'

export interface ChatMemory extends Listed {
  /** The id of its first version. It stays the same when the memory is corrected or moved. */
  readonly key: string
  /** The user has had it forgotten, and can still undo that. */
  readonly erasing: boolean
}

/** The memories of one reply, each as it stands today. */
export interface MemoryNote {
  /** The workspace of the session. */
  readonly workspace: string
  readonly recalled: readonly ChatMemory[]
  readonly learned: readonly ChatMemory[]
  /** What else she was told with this turn, as at the head of a session. */
  readonly briefed: readonly ChatMemory[]
  readonly journal: readonly ListedEntry[]
}

export interface Today {
  /** Soonest first. */
  readonly due: readonly (ChatMemory & { readonly overdue: boolean })[]
  readonly threads: readonly ChatMemory[]
  /** Newest first. */
  readonly journal: readonly ListedEntry[]
  readonly waiting: readonly ChatMemory[]
}

/** `replaced` is the version that `memory.revert` brings back. It is null if the change merged two memories. */
export interface Revised {
  readonly id: string
  readonly replaced: string | null
}

/** As `[input, output]`. A `workspace` of `null` means everywhere. */
export interface ChatActions {
  'memory.today': [object, Today]
  'memory.correct': [{ id: string; text: string }, Revised]
  'memory.move': [{ id: string; workspace: string | null }, Revised]
  'memory.revert': [{ id: string; to: string }, Revised]
  'memory.forget-soon': [{ id: string }, null]
  'memory.unforget': [{ id: string }, null]
}
