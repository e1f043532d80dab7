// Weak evidence from when a message came: the hour, the pause before it, and bursts.

/** When a message came. */
export interface Timing {
  /** From 0 to 23, on the user's clock. */
  readonly hour: number
  /** Since her last reply in this session, if there was one. */
  readonly pauseSeconds: number | undefined
  /** It followed the user's previous message without waiting for a reply. */
  readonly burst: boolean
}

/** Three histograms side by side: three-hour bands of the day, pauses by powers of three, and bursts. */
const HOURS = { start: 0, width: 8 }
const PAUSES = { start: 8, width: 8 }
const BURSTS = { start: 16, width: 2 }
export const RHYTHM_BINS = 18

/** People keep odd hours for good reasons: a whole window of odd rhythm is a fifth of an alarm. */
const MAX_EVIDENCE = 0.08
/** Set low and not fitted, since no corpus has timestamps that say anything about its authors. */
const EVIDENCE_PER_NAT = 0.03

export function rhythmOf(timing: Timing | undefined): Uint16Array {
  if (!timing) return new Uint16Array()
  const { hour, pauseSeconds, burst } = timing
  const bins = [HOURS.start + Math.floor(hour / 3), BURSTS.start + Number(burst)]
  if (pauseSeconds !== undefined) {
    const step = Math.floor(Math.log(Math.max(1, pauseSeconds)) / Math.log(3))
    bins.push(PAUSES.start + Math.min(PAUSES.width - 1, step))
  }
  return Uint16Array.from(bins)
}

/** How much more surprising these bins are than the owner's are on average, so the owner averages zero. */
export function rhythmEvidence(histograms: Float32Array, bins: Uint16Array): number {
  let excess = 0
  for (const { start, width } of [HOURS, PAUSES, BURSTS]) {
    const bin = bins.find((found) => found >= start && found < start + width)
    if (bin === undefined) continue
    const counts = histograms.slice(start, start + width).map((count) => count + 1)
    const total = counts.reduce((sum, count) => sum + count)
    const entropy = counts.reduce((sum, count) => sum - (count / total) * Math.log(count / total), 0)
    excess += -Math.log((counts[bin - start] ?? 1) / total) - entropy
  }
  return Math.min(MAX_EVIDENCE, EVIDENCE_PER_NAT * excess)
}
