import { createHash } from 'node:crypto'
import { homedir } from 'node:os'
import { dirname, sep } from 'node:path'

/** `thread` is unfinished work and `plan` is something ahead in the user's life: the two kinds of open thread. */
export const KINDS = ['user', 'relationship', 'self', 'project', 'thread', 'plan', 'portrait'] as const
export type Kind = (typeof KINDS)[number]

export const ORIGINS = ['said', 'distilled', 'tool', 'imported'] as const

export const MAX_TEXT = 1000
export const MAX_KEYWORDS = 16
export const MAX_KEYWORD = 60

export type Origin = (typeof ORIGINS)[number]

export interface Source {
  readonly how: Origin
  /** How an imported memory first came about. */
  readonly was?: Origin
  readonly session?: string
  readonly turn?: number
  /** The background job that wrote it, which therefore never runs again. */
  readonly job?: string
}

/** What may change without making it another memory. Dates are ISO 8601. */
export interface Changes {
  readonly pinned?: boolean
  readonly keywords?: readonly string[]
  readonly confirmedAt?: string
  readonly closedAt?: string
  /** The memories that it replaces. They stay in the file as its history. */
  readonly supersedes?: readonly string[]
}

export interface Memory extends Changes {
  readonly id: string
  readonly kind: Kind
  readonly text: string
  /** Absent when it follows the user everywhere. */
  readonly workspace?: string
  /** From 1 to 5. */
  readonly importance: number
  readonly createdAt: string
  readonly source: Source
  /** The persona's emergent topic that it settles. */
  readonly topic?: string
  readonly sensitive?: boolean
  /** The memories from which a portrait was written. */
  readonly basis?: readonly string[]
}

export const isPersonal = ({ kind }: Pick<Memory, 'kind'>): boolean => kind !== 'project' && kind !== 'thread'

export const isThread = ({ kind }: Pick<Memory, 'kind'>): boolean => kind === 'thread' || kind === 'plan'

const HOME = homedir()

/** The home folder and a drive's root hold every project, and are none themselves. */
export const isProject = (folder: string): boolean => folder !== HOME && dirname(folder) !== folder

export function appliesIn(
  { workspace: own }: Pick<Memory, 'workspace'>,
  workspace: string | undefined,
): boolean {
  if (own === undefined || own === workspace) return true
  return (
    workspace !== undefined && workspace[own.length] === sep && workspace.startsWith(own) && isProject(own)
  )
}

export const lastHeard = (memory: Memory): number => Date.parse(memory.confirmedAt ?? memory.createdAt)

/** Seven characters, since the model reads an id with every memory. */
export function idFrom(seed: string): string {
  const number = createHash('sha256').update(seed).digest().readUIntBE(0, 6)
  return number.toString(36).padStart(7, '0').slice(-7)
}
