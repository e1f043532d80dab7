/** A moving mean and variance. */
export interface RunningStats {
  readonly count: number
  readonly mean: number
  readonly variance: number
}

/** Enough values for a steady variance, and few enough to follow a profile as it grows. */
const HORIZON = 100

export const EMPTY_STATS: RunningStats = { count: 0, mean: 0, variance: 0 }

/** Exact until the horizon, and exponentially weighted from there on. */
export function withValue({ count, mean, variance }: RunningStats, value: number): RunningStats {
  const next = Math.min(HORIZON, count + 1)
  const step = value - mean
  return { count: next, mean: mean + step / next, variance: (1 - 1 / next) * (variance + step ** 2 / next) }
}
