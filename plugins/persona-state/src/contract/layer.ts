import type { Persona } from '@persona-core/schema'
import type { Action, CommandGroup, Importer, Trend } from './action.ts'
import type { Mood } from './appearance.ts'
import type { JobKind } from './background.ts'
import type { Cue } from './cue.ts'
import type { Erasure } from './erasure.ts'
import type { LabelledTurn } from './labels.ts'
import type { Merger } from './merge.ts'
import type { NotesImporter } from './moving-in.ts'
import type { Growth } from './relationship.ts'
import type { LoggedSession, ReplyNote } from './replies.ts'
import type { Reviewer } from './review.ts'
import type {
  Composing,
  Conversation,
  Delegation,
  Heard,
  Perceived,
  Report,
  SettledTurn,
  Stance,
} from './turn.ts'

// biome-ignore lint/suspicious/noConfusingVoidType: a hook with nothing to say need not return
type Answer<T> = T | undefined | void | Promise<T | undefined | void>

/**
 * What one layer can ask the others for, each with the shape of an item. A layer adds a kind by declaration
 * merging, and answers nothing to a kind that it does not know.
 */
export interface RecallKinds {
  /** Matters that are still open, in the work or in the user's life. */
  threads: Recollection
  /** Memories that she shares with the user. */
  shared: Recollection
  /** Her own settled tastes. */
  interests: Recollection
  /** Cold spells that are over. */
  'cold-spells': Recollection
}

export interface RecallQuery<Kind extends keyof RecallKinds = keyof RecallKinds> {
  readonly kind: Kind
  readonly session: Conversation
  readonly limit: number
}

export interface Recollection {
  readonly id: string
  readonly text: string
  readonly keywords: readonly string[]
  /** When it was learned. */
  readonly at: number
  /** It is about the user or the two of them, not about the project. */
  readonly personal: boolean
  /** Health, job hunting, money or family: never to be raised unprompted. */
  readonly sensitive: boolean
  /** For a plan with a date: the last day that it is about, on the user's calendar, as `2027-03-01`. */
  readonly due?: string
}

/** One layer's answer to a hook. */
export interface LayerAnswer<T> {
  readonly layer: string
  readonly order: number
  readonly value: T
}

/** Returns the earlier answers as they should be. One that is left out counts as empty. */
type Revision<Input, T> = (
  earlier: readonly LayerAnswer<T>[],
  input: Input,
) => Answer<readonly LayerAnswer<T>[]>

/**
 * Everything that a plugin adds to her; all but `name` is optional. The turn hooks get frozen input and run
 * inside an error boundary and a deadline. All layers answer a hook side by side; `revise` comes after that.
 */
export interface Layer {
  /** As listed by `/persona status`: `memory`, `tone-filter`. */
  readonly name: string
  /** Answers are merged by this, then by name, never by load order. The default is 50. */
  readonly order?: number

  /** Text for the system prompt. It must be a pure function of its input, or the prompt cache is lost. */
  section?(input: { readonly persona: Persona; readonly agent: 'main' | 'spawned' }): string

  /** A session's first notes wait for it, for five seconds at most: finish loading here what they need. */
  ready?(): Answer<never>

  perceive?(heard: Heard): Answer<Report>
  appraise?(perceived: Perceived): Answer<Stance>
  /** Changes nothing: a cue may yet be gated or dropped. `settle` says which were sent. */
  compose?(composing: Composing): Answer<readonly Cue[]>
  /**
   * Sees and changes the answers of the layers whose `order` comes before its own, within the same deadline.
   * It never sees the service's own cues and cannot clear `personal`, and the gate runs after it.
   */
  readonly revise?: {
    readonly perceive?: Revision<Heard, Report>
    readonly appraise?: Revision<Perceived, Stance>
    readonly compose?: Revision<Composing, readonly Cue[]>
  }
  /** Notes for a subagent, as it starts and after its history is compacted. Personal cues never reach it. */
  briefSubagent?(delegation: Delegation): Answer<readonly Cue[]>
  /** After the turn and off its path: the place to write files and enqueue jobs. Unloading waits for it. */
  settle?(turn: SettledTurn): Answer<Growth>
  /** A model has labelled these turns, perhaps for the second time. Replace what your rules made of them. */
  relabelled?(turns: readonly LabelledTurn[]): Answer<never>
  recall?(query: RecallQuery): Answer<readonly Recollection[]>
  /**
   * Gets a few samples while dsh waits for its first message, if it does wait. Compile here what a turn would
   * otherwise have to, and change nothing else.
   */
  warmUp?(sample: { readonly text: string; readonly timeZone: string }): void

  /** Appears under the layer's name in `/persona status --json`. */
  status?(session: Conversation | undefined): Answer<Readonly<Record<string, unknown>>> /**
   * A sentence or two for `/persona status`, in the caller's language, or '' for none. Without this hook, the plain
   * fields of `status` are listed.
   */
  describeStatus?(session: Conversation | undefined): Answer<string>
  /** Runs after every turn, so keep it cheap. `warnings` also appear in the status and, once, in the terminal. */
  doctor?(): Answer<{ readonly notes?: readonly string[]; readonly warnings?: readonly string[] }>
  trend?(): Answer<Trend>
  /** What to show under the replies of a session. It changes nothing, and is not asked in discreet mode. */
  annotateReplies?(session: LoggedSession): Answer<readonly ReplyNote[]>
  /** For the mark by the composer. The first answer counts. */
  mood?(): Answer<Mood>
  /** For `everything`, the service then deletes the files: drop what is cached and close what is open. */
  erase?(erasure: Erasure): Answer<never>
  /** What `erase` would take, in words for the user: `2 entries of the Tone log`. */
  describeErasure?(erasure: Erasure): Answer<readonly string[]>
  /**
   * A project's folder was moved, or joined to another: add to what is kept for `to` all that is kept for exactly
   * `from`. A layer that was off is told when it next joins. After a crash it may be told twice.
   */
  moveWorkspace?(move: { readonly from: string; readonly to: string }): Answer<never>

  /** The tools that it has registered. They are hidden while she is off, and their use is no sign of a task. */
  readonly tools?: readonly string[]
  readonly actions?: readonly Action[]
  /** Where `/persona help` lists its commands. Without one, they get a heading with the layer's name. */
  readonly commandGroup?: CommandGroup
  readonly importers?: readonly Importer[]
  readonly notesImporter?: NotesImporter
  /** By kind, which must be unique among layers: `memory.distil`. */
  readonly jobs?: Readonly<Record<string, JobKind>>
  readonly reviewer?: Reviewer
  /** Without it, `/persona merge` leaves the layer's files as they are on this machine. */
  readonly merger?: Merger
}
