// The actions that the Memory tab calls, and what they return. The browser half imports these types.
import type { Kind, Memory } from '../store/memory.ts'

export interface Listed extends Omit<Memory, 'basis' | 'supersedes'> {
  /** It has not been superseded. */
  readonly current: boolean
  /** How many earlier versions it has. */
  readonly versions: number
  /** The user has neither said nor approved it. */
  readonly observation: boolean
}

export interface Listing {
  readonly total: number
  readonly memories: readonly Listed[]
  /** A search found more than `total`, and stopped counting. */
  readonly capped?: boolean
  /** Discreet mode leaves out whatever is personal. */
  readonly discreet?: boolean
}

export const SHOWS = ['current', 'pinned', 'superseded', 'observations', 'reminders'] as const
export type Show = (typeof SHOWS)[number]

export interface Saved {
  readonly memory: Listed
  /** False when it was known already. */
  readonly added: boolean
  readonly replaced: readonly string[]
}

export interface Imported {
  readonly added: number
  readonly known: number
  /** How many were left out because the user had them forgotten. */
  readonly forgotten: number
  /** How many entries the journal gained, if any. */
  readonly journalEntries?: number
  /** The lines that were left out, if any. */
  readonly skipped?: string
}

export interface Overview {
  readonly count: number
  /** The file holds something, even if none of it is in use or can be read. */
  readonly stored: boolean
  /** `off` is set by the row's config, which the page cannot change. */
  readonly learning: 'on' | 'paused' | 'off'
  readonly workspaces: readonly string[]
  readonly warnings: readonly string[]
}

/** What goes with a memory when it is forgotten, and what does not. */
export interface Consequences {
  readonly versions: number
  /** Her portrait of the user was written from it. */
  readonly portrait: boolean
  /** What other layers hold of it, in their words. */
  readonly elsewhere: readonly string[]
  /** The files that may hold it and are not changed, such as an editor's copy of the memory file. */
  readonly copies: readonly string[]
}

/** A `workspace` of `null` means everywhere, and a `due` of `null` removes the date. */
export interface Fields {
  readonly text: string
  readonly kind: Kind
  readonly workspace: string | null
  readonly importance: number
  readonly due?: string | null
  readonly remind?: boolean
}

/** What the page calls, as `[input, output]`. */
export interface MemoryActions {
  'memory.overview': [object, Overview]
  'memory.list': [
    { query?: string; kind?: Kind; show?: Show; workspace?: string | null; offset?: number; limit?: number },
    Listing,
  ]
  'memory.history': [{ id: string }, Listed[]]
  'memory.save': [Fields & { id?: string }, Saved]
  'memory.approve': [{ id: string }, Saved]
  'memory.done': [{ id: string }, string]
  'memory.pin': [{ id: string }, string]
  'memory.unpin': [{ id: string }, string]
  'memory.consequences': [{ id: string }, Consequences]
  'memory.forget-and-report': [{ id: string }, Consequences]
  'memory.learning': [{ on: boolean }, Overview['learning']]
  'memory.download': [object, string]
  'memory.upload': [{ base64: string }, Imported]
  'memory.revive': [object, Imported]
  'memory.wipe': [{ confirmed: boolean }, { count: number; copies: readonly string[] }]
}
