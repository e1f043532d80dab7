/** Lives months of a habit at once, for the tests and the table in docs/growth.md. */
import type { Growth } from '../contract/index.ts'
import { afterTurn, type Bond, NEW_BOND, NEW_DAY } from './curve.ts'

/** What the layers report in each turn of a day, counted from 1. */
export type Habit = (day: number) => readonly Growth[]

const turns = (count: number, growth: Growth = {}) => Array.from({ length: count }, () => growth)
const KIND = { closeness: 1, trust: 1 }

export const HABITS = {
  'one turn a day': () => turns(1),
  'three turns a day': () => turns(3),
  'ten turns a day': () => turns(10),
  'thirty turns a day, two of them kind': () => [...turns(28), ...turns(2, KIND)],
  'the same, on weekdays only': (day) => ((day - 1) % 7 < 5 ? [...turns(28), ...turns(2, KIND)] : []),
  'a hundred thank-yous a day': () => turns(100, KIND),
} satisfies Record<string, Habit>

/** The bond at the end of each day. */
export function simulate(habit: Habit, days: number, bond: Bond = NEW_BOND): Bond[] {
  return Array.from({ length: days }, (_, index) => {
    const day = habit(index + 1).reduce((now, growth) => afterTurn(now.bond, now.tally, [growth]), {
      bond,
      tally: NEW_DAY,
    })
    bond = day.bond
    return bond
  })
}

/** The day on which each threshold is first reached. */
export function milestones(
  bonds: readonly Bond[],
  quality: keyof Bond,
  thresholds: readonly number[],
): number[] {
  return thresholds.map((threshold) => bonds.findIndex((bond) => bond[quality] >= threshold) + 1)
}
