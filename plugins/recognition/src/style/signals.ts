// Compares a message with the owner's profile and the population, which gives the inputs of the fitted
// weights.

import { FAMILY_COUNT } from './features.ts'
import type { Model } from './model.ts'
import type { Profile } from './profile.ts'
import type { Sample } from './sample.ts'
import { topicFit } from './topics.ts'

export const SIGNAL_COUNT = 4 * FAMILY_COUNT + 4

/** Scored messages that work or chat needs before its mean and variance are trusted. */
const MIN_SCORES_FOR_BASELINE = 15
/** Somebody who has only ever repeated themselves is still allowed some variety. */
const MIN_SPREAD = 8

/** A message beside the profile. */
export interface Comparison {
  readonly sample: Sample
  /** For each of its habits, the log of the owner's rate over the population's. */
  readonly ratios: readonly Float32Array[]
  /** Their sum: how much more like the owner than like anyone the message is. */
  readonly likeness: number
  /** What the model weighs; absent until the owner's usual likeness is known. */
  readonly signals: readonly number[] | undefined
  /** The factor that the signals have in common. */
  readonly scale: number
}

/** The owner's usual likeness in the message's mode. A mode with too few scores borrows the other's. */
function baselineLikeness({ registers }: Profile, { mode }: Sample) {
  return [registers[mode], registers.work, registers.chat].find(
    ({ likeness }) => likeness.count >= MIN_SCORES_FOR_BASELINE,
  )?.likeness
}

/** How many of the population's messages would show as much of a family as the profile holds. */
export const exposureOf = (model: Model, profile: Profile, family: number): number =>
  (profile.totals[family] || 1) / (model.totals[family] ?? 1)

export function compare(model: Model, profile: Profile, sample: Sample): Comparison {
  const { buckets, size } = sample.features
  // A message's habits are far from independent, so a longer one does not count in proportion.
  const damping = (size / 100) ** -0.4
  const ratios: Float32Array[] = []
  let likeness = 0

  // For each family: what speaks for the owner, what against, the same by common habits alone, and how much there is.
  const parts = buckets.flatMap((habits, family) => {
    const exposure = exposureOf(model, profile, family)
    const own = new Float32Array(habits.length)
    let [like, unlike, common, amount] = [0, 0, 0, 0]
    habits.forEach((bucket, at) => {
      const seen = profile.style[bucket] ?? 0
      const expected = exposure * (model.rates[bucket] ?? 0)
      const rarity = model.rarity[bucket] ?? 0
      // The priors keep a habit that was seen once from counting as proof. The weights were fitted with them.
      const prior = 0.6 * expected ** 0.8 + 0.02
      const ratio = rarity * Math.log((seen + prior) / (expected + prior))
      own[at] = ratio
      like += Math.max(0, ratio)
      unlike += Math.min(0, ratio)
      common += Math.log((seen + 0.7) / (expected + 0.7))
      amount += rarity
    })
    ratios.push(own)
    likeness += damping * (like + unlike)
    return [like, unlike, common, amount]
  })

  const baseline = baselineLikeness(profile, sample)
  if (!baseline) return { sample, ratios, likeness, signals: undefined, scale: 0 }
  const scale = (sample.weight * damping) / Math.sqrt(Math.max(MIN_SPREAD, Math.sqrt(baseline.variance)))
  const whole = [topicFit(profile.topics, sample.terms), Math.sign(sample.terms.length), 1]
  const signals = [
    ...[...parts, baseline.mean / damping].map((part) => part * scale),
    ...whole.map((signal) => signal * sample.weight),
  ]
  return { sample, ratios, likeness, signals, scale }
}
