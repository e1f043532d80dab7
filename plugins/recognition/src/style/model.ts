// The figures of a language's population, and the weights fitted on them.

import { BUCKETS, familyTotals } from './features.ts'

/** What `fit/` writes for a language. */
export interface FittedModel {
  /** For each bucket, the share of people's messages that show it: a byte on a log scale, in base64. */
  readonly population?: string
  /** For the signals of one message, and for those of the echo. */
  readonly weights: readonly number[]
  readonly echoWeights: readonly number[]
  /** Scales the evidence so that the alarm sits at the intended rate of false ones. */
  readonly gain: number
}

export interface Model extends Omit<FittedModel, 'population'> {
  readonly rates: Float32Array
  readonly totals: readonly number[]
  /** Rare habits tell people apart better than common ones. */
  readonly rarity: Float32Array
}

/** With these two, one byte holds any rate from one in ten thousand up, to within 7%. */
const STEPS_PER_NAT = 8
const RAREST = 1e-4
/** Stands for every bucket in a language with no population figures. */
const UNKNOWN_RATE = 0.005

export function encodeRates(rates: Float32Array): string {
  const bytes = Uint8Array.from(rates, (rate) => Math.round(STEPS_PER_NAT * Math.log1p(rate / RAREST)))
  return Buffer.from(bytes).toString('base64')
}

export function modelOf({ population, ...fitted }: FittedModel): Model {
  const rates = population
    ? new Float32Array(Buffer.from(population, 'base64')).map(
        (byte) => RAREST * Math.exp(byte / STEPS_PER_NAT),
      )
    : new Float32Array(BUCKETS).fill(UNKNOWN_RATE)
  // A gentle power, so that a habit a hundred times rarer counts double. The weights were fitted with it.
  const rarity = rates.map((rate) => (rate / 0.01) ** -0.15)
  return { ...fitted, rates, totals: familyTotals(rates), rarity }
}
