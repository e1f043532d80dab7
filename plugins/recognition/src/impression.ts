import { type Doubt, faded, NO_DOUBT } from './doubt.ts'
import type { Counts } from './overview.ts'

/** Whoever has shown that it is them is not doubted again the same day, however they type. */
const GRACE_MS = 8 * 3_600_000

/** What she makes of the person at one device. */
export interface Impression {
  readonly doubt: Doubt
  /** When the latest spell of doubt began. */
  readonly since: number
  readonly vouchedAt: number | null
  readonly counts: Counts
}

export const NO_IMPRESSION: Impression = {
  doubt: NO_DOUBT,
  since: 0,
  vouchedAt: null,
  counts: { unsure: 0, stranger: 0, overrides: 0, remembered: 0, recovered: 0 },
}

const counted = (counts: Counts, event: keyof Counts) => ({ ...counts, [event]: counts[event] + 1 })

export const isVouchedFor = ({ vouchedAt }: Impression, now: number): boolean =>
  vouchedAt !== null && Math.abs(now - vouchedAt) < GRACE_MS

export function withDoubt(impression: Impression, doubt: Doubt): Impression {
  const { counts } = impression
  const [from, to] = [impression.doubt.state, doubt.state]
  if (from === to || (from === 'stranger' && to === 'unsure')) return { ...impression, doubt }
  const since = from === 'usual' ? doubt.at : impression.since
  return { ...impression, doubt, since, counts: counted(counts, to === 'usual' ? 'recovered' : to) }
}

/** As time has left it. */
export const asOf = (impression: Impression, now: number): Impression =>
  withDoubt(impression, faded(impression.doubt, now))

export function vouched(impression: Impression, how: 'overrides' | 'remembered', now: number): Impression {
  const { doubt, counts } = impression
  return {
    ...impression,
    doubt: NO_DOUBT,
    vouchedAt: now,
    counts: doubt.state === 'usual' ? counts : counted(counts, how),
  }
}
