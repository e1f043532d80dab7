import { type Doubt, fadeDoubt, NO_DOUBT } from './doubt.ts'
import type { Counts } from './overview.ts'

/** Whoever has shown that it is them is not doubted again the same day, however they type. */
const CONFIRMATION_MS = 8 * 3_600_000

/** What she makes of the person at one device. */
export interface DeviceState {
  readonly doubt: Doubt
  /** When she last left the usual state. */
  readonly since: number
  readonly vouchedAt: number | null
  readonly counts: Counts
}

export const INITIAL_DEVICE_STATE: DeviceState = {
  doubt: NO_DOUBT,
  since: 0,
  vouchedAt: null,
  counts: { unsure: 0, stranger: 0, overrides: 0, remembered: 0, recovered: 0 },
}

const counted = (counts: Counts, event: keyof Counts) => ({ ...counts, [event]: counts[event] + 1 })

export const isRecentlyConfirmed = ({ vouchedAt }: DeviceState, now: number): boolean =>
  vouchedAt !== null && Math.abs(now - vouchedAt) < CONFIRMATION_MS

export function withDoubt(deviceState: DeviceState, doubt: Doubt): DeviceState {
  const { counts } = deviceState
  const [from, to] = [deviceState.doubt.state, doubt.state]
  if (from === to || (from === 'stranger' && to === 'unsure')) return { ...deviceState, doubt }
  const since = from === 'usual' ? doubt.at : deviceState.since
  return { ...deviceState, doubt, since, counts: counted(counts, to === 'usual' ? 'recovered' : to) }
}

/** As time has left it. */
export const withFadedDoubt = (deviceState: DeviceState, now: number): DeviceState =>
  withDoubt(deviceState, fadeDoubt(deviceState.doubt, now))

export function withOwnerConfirmed(
  deviceState: DeviceState,
  how: 'overrides' | 'remembered',
  now: number,
): DeviceState {
  const { doubt, counts } = deviceState
  return {
    ...deviceState,
    doubt: NO_DOUBT,
    vouchedAt: now,
    counts: doubt.state === 'usual' ? counts : counted(counts, how),
  }
}
