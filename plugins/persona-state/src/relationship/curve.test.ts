import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { afterTurn, NEW_BOND, NEW_DAY, stageOf } from './curve.ts'
import { HABITS, milestones, simulate } from './simulation.ts'

const STAGES = [0, 0.1, 0.4, 0.75].map((threshold) => ({ threshold }))
const ABUSE = { closeness: -1, trust: -1 }

describe('the curve', () => {
  it.each(Object.keys(HABITS))('brings the first change within a week, with %s', (name) => {
    expect(stageOf(simulate(HABITS[name], 7).at(-1), STAGES)).toBe(1)
  })

  it('reaches the last stage after about three months of daily use', () => {
    const bonds = simulate(HABITS['ten turns a day'], 180)
    expect(milestones(bonds, 'closeness', [0.1, 0.4, 0.75])).toEqual([4, 34, 88])
  })

  it('sells little for a hundred thank-yous in one evening', () => {
    const [flattered] = simulate(HABITS['a hundred thank-yous a day'], 1)
    const [, twoPlainDays] = simulate(HABITS['three turns a day'], 2)
    expect(flattered.closeness).toBeLessThan(twoPlainDays.closeness)
    expect(flattered.trust).toBeLessThan(twoPlainDays.trust)
    expect(flattered.closeness).toBeGreaterThan(simulate(() => Array(100).fill({}), 1)[0].closeness)
  })

  it('loses some trust but no stage to one terrible day, and a stage to a terrible month', () => {
    const before = simulate(HABITS['ten turns a day'], 34).at(-1)
    const after = simulate(() => Array(100).fill(ABUSE), 30, before)
    expect(after[0].trust).toBeLessThan(before.trust)
    expect(after[0].trust).toBeGreaterThan(before.trust - 0.03)
    expect([before, after[0], after.at(-1)].map((bond) => stageOf(bond, STAGES))).toEqual([2, 2, 1])
  })

  it('never takes a stage back within a week of reaching it', async () => {
    const report = fc.constantFrom({}, ABUSE, { closeness: 1 })
    const days = fc.array(fc.array(report, { maxLength: 6 }), { minLength: 7, maxLength: 7 })
    await fc.assert(
      fc.property(days, fc.constantFrom(0.1, 0.4, 0.75), (reports, closeness) => {
        const start = { closeness, trust: 0, peak: closeness }
        const bonds = simulate((day) => reports[day - 1], 7, start)
        return bonds.every((bond) => stageOf(bond, STAGES) === stageOf(start, STAGES))
      }),
      { seed: 1 },
    )
  })

  it('takes a wild report as the nearest sane one', () => {
    const after = (report) => afterTurn(NEW_BOND, NEW_DAY, [report])
    expect(after({ closeness: 1e9, trust: Number.NaN })).toEqual(after({ closeness: 1 }))
  })
})
