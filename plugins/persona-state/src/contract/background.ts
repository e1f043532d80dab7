import type { GenericSchema } from 'valibot'
import type { Conversation, HumanMessage, Route, SettledTurn, Situation, ToolCall } from './turn.ts'

export interface Question<T> {
  /** For the journal: `distil`. */
  readonly purpose: string
  readonly system: string
  readonly prompt: string
  /** The answer is a JSON object or list of this shape. Its strings come back with secrets masked. */
  readonly schema: GenericSchema<unknown, T>
  readonly maxTokens: number
  readonly timeoutMs?: number
  /** Its text is never journalled, even when the user asked for full texts. */
  readonly hidden?: boolean
}

/** A turn as read back from the host's log, with secrets masked. */
export interface PastTurn {
  readonly session: string
  readonly turn: number
  readonly at: number
  readonly timeZone: string
  readonly workspace: string
  readonly confidential: boolean
  /** Nothing personal may be learned from it. */
  readonly hold: boolean
  /** What the human typed, steering included. */
  readonly said: readonly string[]
  /** Her final prose. */
  readonly reply: string
  readonly toolCalls: readonly ToolCall[]
  /** As given to `enqueue`. */
  readonly data: unknown
}

export interface Job {
  /**
   * The same on every attempt. Attempts never overlap, but a crash just after the effect brings one more:
   * record the id in the same write as the effect and check for it first, and the effect happens once.
   */
  readonly id: string
  readonly workspace: string
  readonly confidential: boolean
  readonly signal: AbortSignal
  /** Oldest first, without those whose session was deleted. */
  turns(): Promise<readonly PastTurn[]>
  /** Asks on the job's route. Let its rejection through, and the job is retried later. */
  ask<T>(question: Question<T>): Promise<T>
}

export interface JobKind {
  /** Gathers a workspace's turns, across sessions, until there are this many, or talk pauses, or compaction nears. */
  readonly batch?: { readonly turns: number; readonly idleMs: number }
  run(job: Job): Promise<void>
}

/** One layer's question in the background call that all layers share. */
export interface ReviewPart<T = unknown> {
  /** What to look for in the transcript, and the shape of the answer. Keep it the same from call to call. */
  readonly instructions: string
  /** What the model needs besides the transcript, such as the related memories. */
  readonly context?: string
  readonly schema: GenericSchema<unknown, T>
  readonly maxTokens: number
  /** Gets this part of the answer, once it is valid. */
  apply(answer: T): Promise<void>
}

/** Takes part in the one background call that reads a batch of turns for every layer. */
export interface Reviewer {
  /** When it wants a message read: with the next batch, right after its turn, or not at all. */
  wants(heard: Situation & { readonly message: HumanMessage }): 'later' | 'now' | undefined
  readonly batch?: JobKind['batch']
  /** Its question about these turns, which the transcript numbers from 1. */
  question(turns: readonly PastTurn[], job: Job): ReviewPart | undefined | Promise<ReviewPart | undefined>
}

export interface Background {
  /**
   * Asks a model now. Rejects on anything but a valid answer, and when the daily cap is reached. Pass the
   * `session` whose text the question holds and its `route`: a confidential session is asked on no other.
   */
  ask<T>(
    question: Question<T>,
    on?: { route?: Route; session?: Conversation; signal?: AbortSignal },
  ): Promise<T>
  /**
   * Records work on a turn durably, by reference. `data` is small JSON, never the user's text. While a job with
   * the same `key` is pending, nothing is added.
   */
  enqueue(kind: string, turn: SettledTurn, options?: { data?: unknown; key?: string }): Promise<void>
}

/** The output of the `usage` action. Figures are tokens, in and out together unless they say. */
export interface UsageReport {
  readonly dailyCap: number | null
  readonly today: number
  readonly week: number
  readonly month: readonly { purpose: string; calls: number; input: number; output: number }[]
  readonly jobs: { readonly waiting: number; readonly abandoned: number }
  /** The latest calls, oldest first. */
  readonly recent: readonly {
    readonly at: number
    readonly purpose: string
    readonly route: Route
    readonly usage: { readonly input: number; readonly output: number }
    readonly outcome: string
    readonly detail?: string
  }[]
}
