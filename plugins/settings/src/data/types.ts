import type { FieldChange } from '@persona-core/schema'
import type { MergeReport } from 'dsh-persona-core-state'

export type BackupSource = { readonly base64: string } | { readonly path: string }

export interface BackupSummary {
  /** When the backup was made. */
  readonly at: number
  readonly files: number
  readonly restored: boolean
  /** What becomes of the memories that were forgotten since the backup, if there are any. */
  readonly notes?: readonly string[]
}

/** `before` is this machine's value, and `after` the backup's. */
export interface PersonaConflict extends FieldChange {
  /** Both are lists, whose items can all be kept. */
  readonly canJoin: boolean
}

export type PersonaChoice = 'ours' | 'theirs' | 'both'

export interface MergeSummary extends MergeReport {
  /** When the backup was made. */
  readonly at: number
  readonly merged: boolean
  /** Where the personas differ, and this machine's value stays. */
  readonly conflicts: readonly PersonaConflict[]
}

interface Flags {
  /** Without it, restoring and erasing only say what they would do. */
  readonly confirmed?: boolean
  /** Also lifts off, discreet, confidential and the pause of learning, which otherwise stay. */
  readonly dropMarks?: boolean
}

/** Each as `[input, output]`. */
export interface DataActions {
  'data.summary': [object, { folder: string; files: number; bytes: number; leftOut?: readonly string[] }]
  'data.backup': [object, { name: string; base64: string }]
  'data.restore': [BackupSource & Flags & { revive?: boolean }, BackupSummary]
  /** `persona` has a choice for each key that differs, or one for `all`. */
  'data.merge': [
    BackupSource & { confirmed?: boolean; persona?: Readonly<Record<string, PersonaChoice>> },
    MergeSummary,
  ]
  /** Of the answer to a confirmed one, the third line and those after it name the files that were left. */
  'data.erase': [({ scope: 'everything' } | { scope: 'workspace'; workspace?: string }) & Flags, string]
}
