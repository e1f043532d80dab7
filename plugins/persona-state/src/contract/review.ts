import type { GenericSchema } from 'valibot'
import type { PastTurn } from './background.ts'
import type { SettledTurn } from './turn.ts'

/** A message as the transcript shows it. Check the model's quotations against `typed`. */
export interface ReviewedMessage {
  /** The model sees it as `Message 3`. Numbers run through the whole transcript. */
  readonly number: number
  /** As in `HumanMessage`. */
  readonly id: string
  /** The user's own words, with `[pasted text]` wherever they pasted something. */
  readonly typed: string
  /** What they pasted or quoted, which is outside text. */
  readonly pasted: string
}

export interface ReviewedTurn extends PastTurn {
  /** The model sees it as `Turn 2`. There are gaps where only another layer wanted a turn. */
  readonly number: number
  readonly messages: readonly ReviewedMessage[]
}

/** Turns of one workspace, as one layer sees them. */
export interface Review {
  /** The same on every attempt. A crash just after `apply` brings one more, so store it with the effect. */
  readonly id: string
  readonly workspace: string
  readonly confidential: boolean
  /** Those that this layer wanted, oldest first. There is at least one, and all have the same `hold`. */
  readonly turns: readonly ReviewedTurn[]
  /** The turns are from before her installation, and may be months old. They have no `data`. */
  readonly isCatchUp?: boolean
}

/** What a layer asks about one batch of turns. */
export interface ReviewQuestion<T = unknown> {
  /** What differs from call to call, such as the memories that the turns may change. Quote stored text. */
  readonly context?: string
  /** Of this layer's part of the answer, whose strings come back with secrets masked. */
  readonly schema: GenericSchema<unknown, T>
  readonly maxTokens: number
  /** If the part is invalid or this throws, the question is asked again, without the other layers' questions. */
  apply(answer: T): void | Promise<void>
}

/** A layer's own question in the one background call that all layers share. */
export interface Reviewer {
  /**
   * The task, and the JSON that answers it. Keep it constant, so that the provider can cache it. The service
   * explains the transcript, says that it is data, and has the answer put under the layer's name.
   */
  readonly instructions: string
  /** Turns gather until there are this many, or talk pauses. The smallest counts. By default 6 turns or 5 minutes. */
  readonly batch?: { readonly turns: number; readonly idleMs: number }
  /** The transcript shows tool calls only when a layer that takes part reads them. */
  readonly readsToolCalls?: boolean
  /** The setting that has switched it off, such as `capture: false`. `/persona learning` names it. */
  readonly disabledBy?: string
  /** A kind of job that did this work in an earlier version of the layer. Those that still wait are reviewed. */
  readonly formerJobKind?: string
  /**
   * Whether the turn is to be reviewed. It is asked as the turn ends, before `settle`, and only of turns that
   * may be learned from. An `urgent` turn ends the gathering. `data` is small JSON, never the user's text.
   */
  wants(turn: SettledTurn): boolean | { readonly urgent?: boolean; readonly data?: unknown }
  /** It also reads the old turns of `/persona catch-up`, for which `wants` is not asked. */
  readonly catchesUp?: boolean
  /** With nothing, the layer has no question about these turns. */
  question(review: Review): ReviewQuestion | undefined | Promise<ReviewQuestion | undefined>
}
