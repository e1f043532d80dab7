import type { GenericSchema } from 'valibot'
import type { Conversation, SettledTurn } from './turn.ts'

// The service builds this with
//   createBackground(ctx: Context, around: Surroundings, config: BackgroundConfig, deps: {
//     jobKind(kind: string): JobKind | undefined   // undefined while its layer is not loaded: the job waits
//     readTurns(sessionId: string, turns: readonly number[]): Promise<{ turn: number; said: string[]; reply: string }[]>
//     isConfidential(workspace: string): boolean
//   }): Background & {
//     wake(options?: { flush?: string }): void  // boot, a layer joined, turn end; `flush` is a session about to be compacted
//     noteRoute(route: Route): void             // the latest conversation's, for asks that name none (the setup page)
//     stop(): Promise<void>                     // unload; called after pending settles have enqueued
//     layer: Layer                              // name 'state': the `usage` action, doctor, erase
//   }
// from ../background/index.ts, which also exports the valibot schema `BackgroundConfig` (row config key `background`).

export interface Route {
  readonly provider: string
  readonly model: string
}

export interface Question<T> {
  /** For the journal: `distil`. */
  readonly purpose: string
  readonly system: string
  readonly prompt: string
  /** The answer is JSON of this shape. */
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
  /** Nothing personal may be learned from it. */
  readonly hold: boolean
  /** What the human typed, steering included. */
  readonly said: readonly string[]
  /** Her final prose. */
  readonly reply: string
  /** As given to `enqueue`. */
  readonly data: unknown
}

export interface Job {
  /** The same on every attempt. Record it in the same write as the effect, and the effect happens once. */
  readonly id: string
  readonly workspace: string
  readonly confidential: boolean
  readonly signal: AbortSignal
  turns(): Promise<readonly PastTurn[]>
  /** Asks on the job's route. Let its rejection through, and the job is retried later. */
  ask<T>(question: Question<T>): Promise<T>
}

export interface JobKind {
  /** Gathers a workspace's turns, across sessions, until there are this many, or talk pauses, or compaction nears. */
  readonly batch?: { readonly turns: number; readonly idleMs: number }
  run(job: Job): Promise<void>
}

export interface Background {
  /** Asks a model now. Rejects on anything but a valid answer, and when the daily cap is reached. */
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
