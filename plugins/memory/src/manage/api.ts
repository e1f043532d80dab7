import type { Kind, Memory } from '../store/memory.ts'

export interface Listed extends Omit<Memory, 'basis' | 'supersedes'> {
  /** It has not been superseded. */
  readonly current: boolean
  /** How many earlier versions it has. */
  readonly versions: number
}

export interface Listing {
  readonly total: number
  readonly memories: readonly Listed[]
}

export interface Saved {
  readonly memory: Listed
  /** False when it was known already. */
  readonly added: boolean
  readonly replaced: readonly string[]
}

export interface Imported {
  readonly added: number
  readonly known: number
  /** The lines that were left out, if any. */
  readonly skipped?: string
}

export interface Overview {
  readonly count: number
  /** `off` is set by the row's config, which the page cannot change. */
  readonly learning: 'on' | 'paused' | 'off'
  readonly workspaces: readonly string[]
  readonly warnings: readonly string[]
}

/** A `workspace` of `null` means everywhere. */
export interface Fields {
  readonly text: string
  readonly kind: Kind
  readonly workspace: string | null
  readonly importance: number
}

/** What the page calls, as `[input, output]`. */
export interface MemoryActions {
  'memory.overview': [object, Overview]
  'memory.list': [
    {
      query?: string
      kind?: Kind
      show?: 'current' | 'pinned' | 'superseded'
      workspace?: string | null
      offset?: number
      limit?: number
    },
    Listing,
  ]
  'memory.history': [{ id: string }, Listed[]]
  'memory.save': [Fields & { id?: string }, Saved]
  'memory.pin': [{ id: string }, string]
  'memory.unpin': [{ id: string }, string]
  'memory.forget': [{ id: string }, string]
  'memory.learning': [{ on: boolean }, Overview['learning']]
  'memory.download': [object, string]
  'memory.upload': [{ base64: string }, Imported]
  'memory.wipe': [{ confirmed: boolean }, { count: number }]
}
