import type { GenericSchema } from 'valibot'
import type { Conversation, Route, SettledTurn, ToolCall } from './turn.ts'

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
  /** The id of each message of `said`, as in `HumanMessage`. */
  readonly messageIds: readonly string[]
  /** Her final prose. */
  readonly reply: string
  /** Her prose of the turn before. Only a review has it, and only if that turn could be learned from. */
  readonly replyBefore?: string
  readonly toolCalls: readonly ToolCall[]
  /** As given to `enqueue`. */
  readonly data: unknown
}

/** A model call, as the journal records it. */
export interface CallRecord {
  readonly at: number
  readonly purpose: string
  readonly route: Route
  readonly usage: { readonly input: number; readonly output: number }
  readonly outcome: string
  readonly detail?: string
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
  /** The model calls that this attempt has made so far. */
  readonly calls: readonly CallRecord[]
  /** Oldest first, without those whose session was deleted. */
  turns(): Promise<readonly PastTurn[]>
  /** Asks on the job's route. Let its rejection through, and the job is retried later. */
  ask<T>(question: Question<T>): Promise<T>
}

export interface JobKind {
  /** Gathers a workspace's turns, across sessions, until there are this many, or talk pauses, or compaction nears. */
  readonly batch?: { readonly turns: number; readonly idleMs: number }
  /** While this is true, no job of the kind starts, and none uses up a retry. It is asked every second. */
  mustWait?(): boolean
  run(job: Job): Promise<void>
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
  /** Like `enqueue`, for turns that settled earlier in the session's workspace. They make one job, due at once. */
  enqueueTurns(
    kind: string,
    work: {
      readonly session: Conversation
      readonly route: Route | undefined
      /** A turn counts as held unless it says otherwise. */
      readonly turns: readonly (Pick<PastTurn, 'session' | 'turn' | 'at' | 'timeZone'> & { hold?: boolean })[]
    },
    options?: { data?: unknown; key?: string },
  ): Promise<void>
}

/** The output of the `usage` action. Figures are tokens, in and out together unless they say. */
export interface UsageReport {
  readonly dailyCap: number | null
  readonly today: number
  readonly week: number
  readonly month: readonly { purpose: string; calls: number; input: number; output: number }[]
  readonly jobs: { readonly waiting: number; readonly abandoned: number }
  /** The latest calls, oldest first. */
  readonly recent: readonly CallRecord[]
}
