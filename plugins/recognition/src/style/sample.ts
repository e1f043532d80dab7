import type { Mode } from 'dsh-persona-core-state'
import { type Features, featuresOf } from './features.ts'
import { rhythmOf, type Timing } from './rhythm.ts'
import { termsOf } from './topics.ts'

/** Below this many characters a message counts for less. */
const FULL_WEIGHT_LENGTH = 10

/** All that is kept of a message once it has been read. */
export interface Sample {
  readonly mode: Mode
  readonly features: Features
  readonly terms: Uint16Array
  readonly rhythm: Uint16Array
  /** From 0 to 1. */
  readonly weight: number
}

export function sampleOf(prose: string, mode: Mode, timing?: Timing): Sample {
  return {
    mode,
    features: featuresOf(prose),
    terms: termsOf(prose),
    rhythm: rhythmOf(timing),
    weight: Math.min(1, prose.length / FULL_WEIGHT_LENGTH),
  }
}
