// What a memory is, and the questions that can be asked of one alone.
import { createHash } from 'node:crypto'
import { homedir } from 'node:os'
import { dirname } from 'node:path'
import { soundsPersonal, soundsPrivate } from './wording.ts'

/**
 * A `rule` is a standing instruction from the user. A `thread` is unfinished work and a `plan` is something ahead
 * in the user's life; these two are open until they are closed. A reminder is a plan with `remind`.
 */
export const KINDS = [
  'user',
  'relationship',
  'self',
  'project',
  'thread',
  'plan',
  'rule',
  'portrait',
] as const
export type Kind = (typeof KINDS)[number]

/** Whose words a memory rests on. `outside` is a tool's result or a pasted text. */
export const AUTHORS = ['user', 'persona', 'outside'] as const
export type Author = (typeof AUTHORS)[number]

/** The way by which a memory came into the store. */
export const ORIGINS = ['said', 'distilled', 'tool', 'imported'] as const
export type Origin = (typeof ORIGINS)[number]

/** A memory is told whole or not at all, so it has to be short enough for one line of the notes. */
export const MAX_TEXT = 1000
/** These bound what one memory adds to the search index. */
export const MAX_KEYWORDS = 32
export const MAX_KEYWORD = 60

export const DAY = 86_400_000

export interface Source {
  readonly how: Origin
  /** How an imported memory first came about. */
  readonly was?: Origin
  readonly session?: string
  readonly turn?: number
  /** The user has changed it since. The rest still says where it came from. */
  readonly edited?: boolean
  /** The background job that wrote it, which therefore never runs again. */
  readonly job?: string
}

/** What may change without making it another memory. Dates are ISO 8601. */
export interface Changes {
  readonly pinned?: boolean
  readonly keywords?: readonly string[]
  /** When a model wrote its keywords. Without it, they are still to be written. */
  readonly keywordsAt?: string
  readonly confirmedAt?: string
  /** When a thread or plan was resolved, or a reminder was done or dismissed. */
  readonly closedAt?: string
  /** When the user asked her to forget it, without approving the erasure. Nothing uses it from then on. */
  readonly withheldAt?: string
  /** On how many days it was recalled, and when last. */
  readonly uses?: number
  readonly usedAt?: string
  /** When a reminder last came. */
  readonly remindedAt?: string
  /** The memories that it replaces. They stay in the file as its history. */
  readonly supersedes?: readonly string[]
}

export interface Memory extends Changes {
  readonly id: string
  readonly kind: Kind
  readonly text: string
  readonly author: Author
  /** Absent when it follows the user everywhere. */
  readonly workspace?: string
  /** From 1 to 5. */
  readonly importance: number
  readonly createdAt: string
  readonly source: Source
  /** On the user's own calendar and clock: `2027-01-08` or `2027-01-08T15:00`. */
  readonly due?: string
  /** The user asked to be reminded of it. */
  readonly remind?: boolean
  /** Where a reminder was asked for. It stays there if that workspace is later marked confidential. */
  readonly saidIn?: string
  /** The kind that an observation was offered as, and takes if the user approves it. */
  readonly proposedKind?: Kind
  /** Whether it is about the user's life, where its kind would suggest the opposite. */
  readonly personal?: boolean
  /** A confidence: illness, money, job hunting or family trouble. */
  readonly sensitive?: boolean
  /** The persona's emergent topic that it settles. */
  readonly topic?: string
  /** The memories from which a portrait was written. */
  readonly basis?: readonly string[]
}

export const isPersonalKind = (kind: Kind): boolean =>
  kind !== 'project' && kind !== 'thread' && kind !== 'rule'

const personalByWording = new WeakMap<object, boolean>()

/** Its kind does not settle this: a fact about the user's life may have been filed with a project. */
export function isPersonal(
  memory: Pick<Memory, 'kind' | 'text' | 'personal' | 'sensitive' | 'remind'>,
): boolean {
  if (memory.sensitive || (memory.personal ?? isPersonalKind(memory.kind))) return true
  // "I prefer tabs" speaks of the user too, but as a rule or a reminder it is about the work.
  const test = memory.kind === 'rule' || memory.remind ? soundsPrivate : soundsPersonal
  const personal = personalByWording.get(memory) ?? test(memory.text)
  personalByWording.set(memory, personal)
  return personal
}

export const isThread = ({ kind }: Pick<Memory, 'kind'>): boolean => kind === 'thread' || kind === 'plan'

/** The kinds that may rest on her own words: her tastes and past, what the two shared, and her summary of the user. */
const HER_KINDS: readonly Kind[] = ['self', 'relationship', 'portrait']

/** The user has neither said nor approved it, so it is told as something seen, and never as an instruction. */
export const isObservation = ({ author, kind }: Pick<Memory, 'author' | 'kind'>): boolean =>
  author === 'outside' || (author === 'persona' && !HER_KINDS.includes(kind))

const HOME = homedir()

/** The home folder and a drive's root hold every project, and are none themselves. */
export const isProject = (folder: string): boolean => folder !== HOME && dirname(folder) !== folder

export const lastHeard = (memory: Memory): number => Date.parse(memory.confirmedAt ?? memory.createdAt)

/** Seven characters, since the model reads an id with every memory. */
export function idFrom(seed: string): string {
  const number = createHash('sha256').update(seed).digest().readUIntBE(0, 6)
  return number.toString(36).padStart(7, '0').slice(-7)
}
