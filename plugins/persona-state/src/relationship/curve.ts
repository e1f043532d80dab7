/** How one turn moves closeness and trust, and which stage they make. */
import type { Growth } from '../contract/index.ts'

// Growth is counted in points, of which a day can earn at most one. docs/growth.md shows the resulting curve.
/** With these, about three months of daily use reach the default persona's last stage. */
const POINTS_TO_FULL = 100
/** Below 1, so that the first days count for more than the hundredth. */
const BEND = 0.65
/** The day's first turn earns the most, and each later one less than the one before. */
const TIME = { first: 0.45, most: 0.75, fade: 0.7 }
/** Points for each unit that layers report, and their caps for a day. Trust is slower to gain and quicker to lose. */
const RATES = {
  closeness: { time: 1, gain: 0.05, mostGained: 0.25, loss: 0.2, mostLost: 1 },
  trust: { time: 0.85, gain: 0.05, mostGained: 0.25, loss: 0.3, mostLost: 1.5 },
}
/** How far closeness must fall below a stage's threshold before the stage is left. */
const STAGE_SLACK = 0.15

type Quality = keyof typeof RATES

/** The points that layers' reports have moved a quality by in one day. */
interface Moved {
  readonly gained: number
  readonly lost: number
}

export interface Tally extends Readonly<Record<Quality, Moved>> {
  readonly turns: number
}

export interface Bond extends Readonly<Record<Quality, number>> {
  /** The highest that closeness has lately been. Stages follow this, so they cannot flicker. */
  readonly peak: number
}

export const NEW_BOND: Bond = { closeness: 0, trust: 0, peak: 0 }
export const NEW_DAY: Tally = { turns: 0, closeness: { gained: 0, lost: 0 }, trust: { gained: 0, lost: 0 } }

const clamp = (value: number, least: number, most: number) => Math.min(most, Math.max(least, value))

function timePoints(turns: number): number {
  return turns === 0 ? 0 : TIME.most - (TIME.most - TIME.first) * TIME.fade ** (turns - 1)
}

function moveBy(value: number, points: number): number {
  return points === 0 ? value : clamp(value ** (1 / BEND) + points / POINTS_TO_FULL, 0, 1) ** BEND
}

/** The bond and the day's tally after one more turn. Nothing else moves them, so absence costs nothing. */
export function afterTurn(
  bond: Bond,
  tally: Tally,
  reports: readonly Growth[],
): { bond: Bond; tally: Tally } {
  function move(quality: Quality) {
    const rate = RATES[quality]
    const before = tally[quality]
    const sum = reports.reduce((total, report) => total + clamp(report[quality] || 0, -1, 1), 0)
    const moved = {
      gained: Math.min(rate.mostGained, before.gained + Math.max(0, sum) * rate.gain),
      lost: Math.min(rate.mostLost, before.lost + Math.max(0, -sum) * rate.loss),
    }
    // Time spent on a quarrel brings nobody closer.
    const shared = sum < 0 ? 0 : (timePoints(tally.turns + 1) - timePoints(tally.turns)) * rate.time
    const points = shared + (moved.gained - before.gained) - (moved.lost - before.lost)
    return { value: moveBy(bond[quality], points), moved }
  }

  const [closeness, trust] = [move('closeness'), move('trust')]
  const peak = levelOf({ closeness: closeness.value, peak: levelOf(bond) })
  return {
    bond: { closeness: closeness.value, trust: trust.value, peak },
    tally: { turns: tally.turns + 1, closeness: closeness.moved, trust: trust.moved },
  }
}

function levelOf({ closeness, peak }: Omit<Bond, 'trust'>): number {
  return clamp(peak, closeness, closeness + STAGE_SLACK)
}

export function stageOf(bond: Bond, stages: readonly { readonly threshold: number }[]): number {
  const reached = stages.findLastIndex(({ threshold }) => threshold <= levelOf(bond))
  return Math.max(0, reached)
}
