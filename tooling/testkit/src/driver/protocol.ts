// What the test and the driver inside the host say to each other.
import { AsyncResource } from 'node:async_hooks'
import { createInterface } from 'node:readline'
import type { Duplex } from 'node:stream'
import { createBirpc } from 'birpc'

export const SCRIPTED = { provider: 'scripted', model: 'scripted' }

export interface Message {
  readonly role: string
  /** `user`, `model`, `tool`, `goal`, `plugin:<name>`: the same on both hosts. */
  readonly source: string
  readonly text: string
  /** The blocks as the host sent them. */
  readonly content: readonly unknown[]
}

export interface Request {
  /** `background` is a plugin's own call; `compaction` and `session-title` are the host's. */
  readonly kind: 'conversation' | 'background' | 'compaction' | 'session-title'
  readonly system: string
  readonly messages: readonly Message[]
  readonly tools: readonly { name: string; description: string; parameters: unknown }[]
  readonly sessionId?: string
  readonly purpose?: string
  readonly route: { readonly provider: string; readonly model: string }
  readonly maxTokens?: number
  readonly reasoningEffort?: string
  /** Arrival, in milliseconds since the host process began. */
  readonly at: number
}

export interface Reply {
  /** An array is streamed as exactly those chunks. */
  readonly text?: string | readonly string[]
  readonly reasoning?: string
  readonly tools?: readonly { name: string; args?: object }[]
  readonly delayMs?: number
  readonly chunkDelayMs?: number
  /** After the text, if any: stay silent until the call is aborted. */
  readonly hang?: boolean
  /** After the text, if any: fail with this HTTP status. */
  readonly fail?: number
  /** Finish as if `maxTokens` had run out. */
  readonly truncated?: boolean
}

export interface LoggedEvent {
  readonly type: string
  readonly seq: number
  readonly data: unknown
}

export interface TurnRecord {
  readonly sessionId: string
  /** The last assistant text, as logged. */
  readonly reply: string
  /** The text chunks, as streamed to the screen. */
  readonly shown: readonly string[]
  /** What our plugins added to the history during this turn; `''` if nothing. */
  readonly cues: string
  /** `completed`, `error`, `aborted`... */
  readonly outcome: string
  readonly events: readonly LoggedEvent[]
  /** On the clock of `Request.at`. */
  readonly sentAt: number
}

export interface ApprovalQuestion {
  readonly sessionId: string
  readonly toolName: string
  readonly reason?: string
}
export type ApprovalAnswer = 'allowed-once' | 'rejected' | 'cancelled' | 'unavailable'

/** What the driver may call in the test's process. */
export interface TestSide {
  ready(): void
  answer(id: number, request: Request): Promise<Reply>
  record(id: number, request: Request): void
  aborted(id: number): void
  approve(question: ApprovalQuestion): Promise<ApprovalAnswer | undefined>
}

/** Given to the driver as JSON in `DSH_TESTKIT`. */
export interface ProcessSettings {
  readonly port: number
  readonly clockOffset: number
  readonly contextWindow: number
  /** The connection must not keep the process alive, as in a one-shot run. */
  readonly mayExit: boolean
}

const plain = (_key: string, value: unknown) => (value instanceof Error ? { message: value.stack } : value)

/** Calls in both directions, as lines of JSON. */
export function connect<Remote extends object, Local extends object>(stream: Duplex, local: Local) {
  const lines = createInterface({ input: stream, crlfDelay: Infinity })
  // A broken connection also closes, which is what both ends act on.
  lines.on('error', () => {})
  return createBirpc<Remote, Local>(local, {
    post: (line) => void stream.write(`${line}\n`),
    // In the harness both ends share a process, and each must keep its own clock and environment.
    on: (listener) => lines.on('line', AsyncResource.bind(listener)),
    // readline also breaks at U+2028 and U+2029, which JSON leaves bare.
    serialize: (call) =>
      JSON.stringify(call, plain).replaceAll('\u2028', '\\u2028').replaceAll('\u2029', '\\u2029'),
    deserialize: (line) => {
      const call = JSON.parse(line)
      return call.e ? { ...call, e: new Error(call.e.message ?? call.e) } : call
    },
    timeout: -1,
  })
}
