// Sums the evidence of the latest messages into a state: usual, unsure or stranger.

import type { Familiarity } from 'dsh-persona-core-state'

/** The messages whose evidence is summed. One message says too little, and a guest rarely writes many more. */
export const WINDOW_SIZE = 10
/** The evidence at which she becomes unsure. Each language's gain is fitted to it. */
export const UNSURE_EVIDENCE = 4
/** The evidence at which she sees a stranger: two more wholly foreign messages than it takes to be unsure. */
export const STRANGER_EVIDENCE = 6.5

/** A state is entered below one probability, and left only above a higher one. */
const UNSURE_BELOW = 0.6
const USUAL_ABOVE = 0.75
const STRANGER_BELOW = 0.3
const UNSURE_ABOVE = 0.45

const MINUTE = 60_000
/** A pause this long starts the recent messages afresh, and doubt begins to fade. */
export const LONG_PAUSE_MS = 30 * MINUTE
/** The strongest doubt is gone after an afternoon away, and always by the next morning. */
const HALF_LIFE_MS = 60 * MINUTE

/** The case against this being the owner, as log-likelihood ratios. */
export interface Doubt {
  readonly state: Familiarity
  /** One for each of the latest messages, oldest first. */
  readonly evidence: readonly number[]
  /** For those messages together, by how little they echo the ones before. */
  readonly echo: number
  /** What the sum is multiplied by. */
  readonly gain: number
  readonly at: number
}

export const NO_DOUBT: Doubt = { state: 'usual', evidence: [], echo: 0, gain: 1, at: 0 }

export const totalEvidence = ({ evidence, echo, gain }: Doubt): number =>
  gain * evidence.reduce((sum, one) => sum + one, echo)

const logit = (probability: number) => Math.log(probability / (1 - probability))
const SLOPE = (logit(UNSURE_BELOW) - logit(STRANGER_BELOW)) / (STRANGER_EVIDENCE - UNSURE_EVIDENCE)

/** How likely it is to be the owner, from 0 to 1. */
export function confidenceOf(doubt: Doubt): number {
  return 1 / (1 + Math.exp(SLOPE * (totalEvidence(doubt) - UNSURE_EVIDENCE) - logit(UNSURE_BELOW)))
}

function withState(doubt: Doubt): Doubt {
  const confidence = confidenceOf(doubt)
  const { state } = doubt
  if (confidence >= (state === 'usual' ? UNSURE_BELOW : USUAL_ABOVE)) return { ...doubt, state: 'usual' }
  // She is always unsure first, which leaves the owner a turn to say something.
  const stranger = state !== 'usual' && confidence < (state === 'stranger' ? UNSURE_ABOVE : STRANGER_BELOW)
  return { ...doubt, state: stranger ? 'stranger' : 'unsure' }
}

/** As it stands at `now`. A clock that was set back counts as time passed, so doubt cannot get stuck. */
export function fadeDoubt(doubt: Doubt, now: number): Doubt {
  const idle = Math.abs(now - doubt.at) - LONG_PAUSE_MS
  if (idle <= 0) return doubt
  const remaining = 0.5 ** (idle / HALF_LIFE_MS)
  const next = withState({
    ...doubt,
    evidence: doubt.evidence.map((one) => one * remaining),
    echo: doubt.echo * remaining,
  })
  return doubt.state === 'unsure' && next.state === 'stranger' ? { ...next, state: 'unsure' } : next
}

export function withEvidence(
  doubt: Doubt,
  latest: { evidence: number; echo: number; gain: number },
  now: number,
): Doubt {
  const before = fadeDoubt(doubt, now)
  return withState({
    ...before,
    ...latest,
    evidence: [...before.evidence, latest.evidence].slice(-WINDOW_SIZE),
    at: now,
  })
}
