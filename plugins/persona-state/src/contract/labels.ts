// The rules read a message at once, and their reading is provisional. This is how a model's takes its place.
import type { PastTurn } from './background.ts'
import type { Growth } from './relationship.ts'
import type { Distress, Mode, Perception } from './turn.ts'

/** What a message asks her to change in her own wording. It is a model's reading, so check it before use. */
export interface ToneCorrection {
  /** The words in which the user asked. */
  readonly quote: string
  /** Expressions that she is to stop using. */
  readonly phrases: readonly string[]
  readonly emoji?: false
  readonly politeness?: 'casual' | 'polite'
  /** One short rule, for what the other keys cannot say. */
  readonly style?: string
}

export interface MessageLabels {
  readonly mode: Mode
  readonly distress: Distress
  /** `dismissive` waves her or her work away. */
  readonly regard: Perception['regard']
  readonly toneCorrection?: ToneCorrection
}

export interface LabelledTurn extends PastTurn {
  /** Those that the model labelled, each with the user's own words in it. */
  readonly messages: readonly {
    readonly id: string
    readonly typed: string
    readonly labels: MessageLabels
  }[]
}

export interface RevisedGrowth extends Pick<PastTurn, 'session' | 'turn'> {
  readonly growth: Growth
}

/** Each of these may be called late, twice or from another process, and leaves the same state. */
export interface Relabelling {
  /** Replaces the rules' mode and distress for these messages, and then calls every layer's `relabelled`. */
  relabel(turns: readonly LabelledTurn[]): Promise<void>
  /** Replaces what a layer answered from `settle`, for any of the latest 100 turns. */
  reviseGrowth(layer: string, turns: readonly RevisedGrowth[]): Promise<void>
  /** The distress that the user was in at a time, by the labels as they stand. */
  distressAt(time: number): Distress
}
