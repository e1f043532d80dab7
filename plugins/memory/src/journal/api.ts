// The journal's types that the page shares with the host.
import type { Period } from './calendar.ts'

export type Section = 'asked' | 'done' | 'decided' | 'open' | 'commits' | 'commands'
export type Account = Readonly<Record<Section, readonly string[]>>
export type Span = 'stretch' | 'week' | 'month'

export interface ListedEntry extends Period {
  readonly id: string
  readonly workspace: string
  readonly span: Span
  readonly account: Account
  /** No model has read some of its turns yet. */
  readonly provisional: boolean
}

export interface JournalListing {
  readonly total: number
  /** The one asked for, or that of the last page if there are fewer entries. */
  readonly offset: number
  /** Newest first. */
  readonly entries: readonly ListedEntry[]
  /** All that have an entry, whatever the filter. */
  readonly workspaces: readonly string[]
}

/** What the page calls, as `[input, output]`. */
export interface JournalActions {
  'memory.journal.list': [
    { period?: string; workspace?: string; offset?: number; limit?: number },
    JournalListing,
  ]
  'memory.journal.forget': [{ id: string }, string]
}
