import type { Persona } from '@persona-core/schema'
import type { Action, Importer } from './action.ts'
import type { JobKind } from './background.ts'
import type { Cue } from './cue.ts'
import type { Growth } from './relationship.ts'
import type { Composing, Conversation, Heard, Perceived, Report, SettledTurn, Stance } from './turn.ts'

// biome-ignore lint/suspicious/noConfusingVoidType: a hook with nothing to say need not return
type Answer<T> = T | undefined | void | Promise<T | undefined | void>

export interface RecallQuery {
  /** Open threads, memories shared with the user, her own settled tastes, or cold spells that are over. */
  readonly kind: 'threads' | 'shared' | 'interests' | 'cold-spells'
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
}

/** What is being erased from every file. */
export type Erasure =
  | { readonly kind: 'everything' }
  | { readonly kind: 'workspace'; readonly workspace: string }
  /** A forgotten memory: whatever holds one of these texts, or came from one of these turns. */
  | {
      readonly kind: 'memory'
      readonly texts: readonly string[]
      readonly turns: readonly { readonly session: string; readonly turn: number }[]
    }

/** A series for the overview's chart, with values from -1 to 1. */
export interface Trend {
  readonly name: string
  readonly points: readonly { readonly at: number; readonly value: number }[]
}

/**
 * Everything that a plugin adds to her; all but `name` is optional. The turn hooks get frozen input and run
 * inside an error boundary and a deadline. They must not depend on another layer's answer to the same hook.
 */
export interface Layer {
  /** As listed by `/persona status`: `memory`, `tone-filter`. */
  readonly name: string
  /** Answers are merged by this, then by name, never by load order. The default is 50. */
  readonly order?: number

  /** Text for the system prompt. It must be a pure function of its input, or the prompt cache is lost. */
  section?(input: { readonly persona: Persona; readonly agent: 'main' | 'spawned' }): string

  perceive?(heard: Heard): Answer<Report>
  appraise?(perceived: Perceived): Answer<Stance>
  /** Changes nothing: a cue may yet be gated or dropped. `settle` says which were sent. */
  compose?(composing: Composing): Answer<readonly Cue[]>
  /** After the turn and off its path: the place to write files and enqueue jobs. Unloading waits for it. */
  settle?(turn: SettledTurn): Answer<Growth>
  recall?(query: RecallQuery): Answer<readonly Recollection[]>
  /**
   * Gets a few samples while dsh waits for its first message, if it does wait. Compile here what a turn would
   * otherwise have to, and change nothing else.
   */
  warmUp?(sample: { readonly text: string; readonly timeZone: string }): void

  /** Appears under the layer's name in `/persona status --json`. */
  status?(session: Conversation | undefined): Answer<Readonly<Record<string, unknown>>>
  /** Runs after every turn, so keep it cheap. `warnings` also appear in the status and, once, in the terminal. */
  doctor?(): Answer<{ readonly notes?: readonly string[]; readonly warnings?: readonly string[] }>
  trend?(): Answer<Trend>
  /** For `everything`, the service then deletes the files: drop what is cached and close what is open. */
  erase?(erasure: Erasure): Answer<never>

  /** The tools that it has registered. They are hidden while she is off, and their use is no sign of a task. */
  readonly tools?: readonly string[]
  readonly actions?: readonly Action[]
  readonly importers?: readonly Importer[]
  /** By kind, which must be unique among layers: `memory.distil`. */
  readonly jobs?: Readonly<Record<string, JobKind>>
}
