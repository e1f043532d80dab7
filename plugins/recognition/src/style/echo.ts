import { BUCKETS, FAMILY_COUNT } from './features.ts'
import type { Model } from './model.ts'
import type { Profile } from './profile.ts'
import { type Comparison, exposureOf } from './signals.ts'

/** The earlier messages that the latest are compared with: one window, which is about one subject. */
export const CONTEXT_SIZE = 10

/** The judged messages since the last long pause. They are never stored, and without them only the echo is lost. */
export interface RecentMessages {
  readonly latest: readonly Comparison[]
  /** Up to ten from just before those. */
  readonly before: readonly Comparison[]
}

export const NO_RECENT_MESSAGES: RecentMessages = { latest: [], before: [] }

/**
 * How much the latest messages echo the ones before. The owner's subject and manner of the day are not in the
 * profile yet, but they do carry on. For each family: the echo, the oddities that it excuses, and the room for it.
 */
export function echoSignals(model: Model, profile: Profile, { latest, before }: RecentMessages): number[] {
  if (before.length === 0) return new Array(3 * FAMILY_COUNT).fill(0)
  const timesSeen = new Uint8Array(BUCKETS)
  for (const habits of before.flatMap(({ sample }) => sample.features.buckets)) {
    for (const bucket of habits) timesSeen[bucket] = (timesSeen[bucket] ?? 0) + 1
  }

  return Array.from({ length: FAMILY_COUNT }).flatMap((_, family) => {
    const exposure = exposureOf(model, profile, family)
    let [echo, excused, room] = [0, 0, 0]
    for (const { sample, ratios, scale } of latest) {
      sample.features.buckets[family]?.forEach((bucket, at) => {
        room += scale * (model.rarity[bucket] ?? 0)
        const times = timesSeen[bucket]
        if (!times) return
        // These constants smooth the rate of a rare habit. The echo weights were fitted with them.
        const rate = (0.6 * (profile.style[bucket] ?? 0)) / exposure + 0.4 * (model.rates[bucket] ?? 0)
        echo += scale * Math.log1p(times / (100 * rate + 0.03))
        excused += scale * Math.min(0, ratios[family]?.[at] ?? 0)
      })
    }
    return [echo, excused, room * (before.length / CONTEXT_SIZE) ** 0.8]
  })
}
