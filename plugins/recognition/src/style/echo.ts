import { BUCKETS, FAMILY_COUNT } from './features.ts'
import type { Model } from './model.ts'
import type { Profile } from './profile.ts'
import { type Comparison, exposureOf } from './signals.ts'

export const CONTEXT_SIZE = 10

/** The judged messages of one sitting. They are never stored, and without them only the echo is lost. */
export interface Sitting {
  readonly latest: readonly Comparison[]
  /** Up to ten from just before those. */
  readonly before: readonly Comparison[]
}

export const NO_SITTING: Sitting = { latest: [], before: [] }

/**
 * How much the latest messages echo the ones before. The owner's subject and manner of the day are not in the
 * profile yet, but they do carry on. For each family: the echo, the oddities that it excuses, and the room for it.
 */
export function echoSignals(model: Model, profile: Profile, { latest, before }: Sitting): number[] {
  if (before.length === 0) return new Array(3 * FAMILY_COUNT).fill(0)
  const heard = new Uint8Array(BUCKETS)
  for (const habits of before.flatMap(({ sample }) => sample.features.buckets)) {
    for (const bucket of habits) heard[bucket] = (heard[bucket] ?? 0) + 1
  }

  return Array.from({ length: FAMILY_COUNT }).flatMap((_, family) => {
    const exposure = exposureOf(model, profile, family)
    let [echo, excused, room] = [0, 0, 0]
    for (const { sample, ratios, scale } of latest) {
      sample.features.buckets[family]?.forEach((bucket, at) => {
        room += scale * (model.rarity[bucket] ?? 0)
        const times = heard[bucket]
        if (!times) return
        const rate = (0.6 * (profile.style[bucket] ?? 0)) / exposure + 0.4 * (model.rates[bucket] ?? 0)
        echo += scale * Math.log1p(times / (100 * rate + 0.03))
        excused += scale * Math.min(0, ratios[family]?.[at] ?? 0)
      })
    }
    return [echo, excused, room * (before.length / CONTEXT_SIZE) ** 0.8]
  })
}
