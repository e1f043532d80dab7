import type { Familiarity } from 'dsh-persona-core-state'

export const WINDOW = 10
/** The evidence at which she becomes unsure. Each language's gain is fitted to it. */
export const ALARM = 4
export const STRANGER = 6.5

/** A state is entered below one probability, and left only above a higher one. */
const UNSURE_BELOW = 0.6
const USUAL_ABOVE = 0.75
const STRANGER_BELOW = 0.3
const UNSURE_ABOVE = 0.45

const MINUTE = 60_000
/** A pause this long ends a sitting, and doubt starts to fade. */
export const PAUSE_MS = 30 * MINUTE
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

export const totalOf = ({ evidence, echo, gain }: Doubt): number =>
  gain * evidence.reduce((sum, one) => sum + one, echo)

const logit = (probability: number) => Math.log(probability / (1 - probability))
const SLOPE = (logit(UNSURE_BELOW) - logit(STRANGER_BELOW)) / (STRANGER - ALARM)

/** How likely it is to be the owner, from 0 to 1. */
export function confidenceOf(doubt: Doubt): number {
  return 1 / (1 + Math.exp(SLOPE * (totalOf(doubt) - ALARM) - logit(UNSURE_BELOW)))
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
export function faded(doubt: Doubt, now: number): Doubt {
  const idle = Math.abs(now - doubt.at) - PAUSE_MS
  if (idle <= 0) return doubt
  const kept = 0.5 ** (idle / HALF_LIFE_MS)
  const next = withState({
    ...doubt,
    evidence: doubt.evidence.map((one) => one * kept),
    echo: doubt.echo * kept,
  })
  return doubt.state === 'unsure' && next.state === 'stranger' ? { ...next, state: 'unsure' } : next
}

export function withEvidence(
  doubt: Doubt,
  heard: { evidence: number; echo: number; gain: number },
  now: number,
): Doubt {
  const before = faded(doubt, now)
  return withState({
    ...before,
    ...heard,
    evidence: [...before.evidence, heard.evidence].slice(-WINDOW),
    at: now,
  })
}
