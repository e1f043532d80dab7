/** A moving mean and variance. */
export interface Moments {
  readonly count: number
  readonly mean: number
  readonly variance: number
}

const HORIZON = 100

export const NO_MOMENTS: Moments = { count: 0, mean: 0, variance: 0 }

/** Exact until the horizon, and exponentially weighted from there on. */
export function withValue({ count, mean, variance }: Moments, value: number): Moments {
  const next = Math.min(HORIZON, count + 1)
  const step = value - mean
  return { count: next, mean: mean + step / next, variance: (1 - 1 / next) * (variance + step ** 2 / next) }
}
