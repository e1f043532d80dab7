import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { AT_EASE, elapse, feel, HOUR, moodOf } from './feelings.ts'
import { VERDICTS } from './reading/verdict.ts'

const HALF_LIVES = { moodHalfLifeHours: 3, hurtHalfLifeDays: 7 }
const DAY = 24 * HOUR
const times = (count, verdict) => Array(count).fill(verdict)
const later = (feelings, ms) => elapse(feelings, feelings.at + ms, HALF_LIVES)
const after = (verdicts, from = AT_EASE, gap = 60_000) =>
  verdicts.reduce(
    (feelings, verdict) =>
      feel(
        feelings,
        { at: feelings.at + gap, verdict, chat: false, baseline: feelings.baseline },
        HALF_LIVES,
      ),
    from,
  )
const frozen = after(times(12, 'insult'))

it.each(['insult', 'mockery', 'tool'])('one %s dents her mood and does not chill her', (verdict) => {
  const dented = after([verdict])
  expect(moodOf(dented)).toBeLessThan(-0.2)
  expect(dented.coldness).toBe(0)
  expect(after(['neutral'], dented, HOUR).coldness).toBe(0)
})

it('chills a step at a time under repeated insults, and stops at the cap', () => {
  const levels = Array.from({ length: 12 }, (_, index) => after(times(index + 1, 'insult')).coldness)
  expect(levels).toEqual([0, 1, 2, 2, 3, 3, 4, 4, 4, 4, 4, 4])
})

it('is hurt most by being treated as a tool, and takes it quietly', () => {
  expect(after(['tool']).hurt).toBeGreaterThan(after(['insult']).hurt)
  expect(after(['tool']).quiet).toBe(true)
  expect(after(['insult']).quiet).toBe(false)
})

it('is untouched by 200 plain requests, and by anger aimed elsewhere', () => {
  const verdicts = [...times(200, 'neutral'), ...times(50, 'frustration'), ...times(50, 'self-blame')]
  expect(after(verdicts)).toMatchObject({ swing: 0, hurt: 0, coldness: 0 })
})

it('minds dismissive messages only in a run', () => {
  expect(after(times(2, 'curt')).hurt).toBe(0)
  expect(after(times(5, 'curt'))).toMatchObject({ coldness: 1, quiet: true })
  expect(after(times(20, ['curt', 'neutral', 'neutral']).flat()).hurt).toBe(0)
  expect(after(times(20, ['curt', 'curt', 'thanks']).flat()).hurt).toBe(0)
  expect(after(times(20, 'curt'), AT_EASE, 3 * HOUR).hurt).toBe(0)
})

it("returns to the day's baseline within hours, while hurt takes weeks", () => {
  const upset = after(times(4, 'insult'), { ...AT_EASE, baseline: 0.1 })
  expect(later(upset, 3 * HOUR).swing).toBeCloseTo(upset.swing / 2)
  expect(moodOf(later(upset, DAY))).toBeCloseTo(0.1, 1)
  expect(later(upset, DAY).hurt).toBeGreaterThan(upset.hurt * 0.9)
  expect(later(frozen, 30 * DAY).coldness).toBe(0)
})

it('is hurt more the longer she stays upset', () => {
  const upset = after(times(3, 'insult'))
  expect(later(upset, 3 * HOUR).hurt).toBeGreaterThan(upset.hurt)
})

it('stays at a level until well below where it began', () => {
  const at = (hurt, coldness) => after(['neutral'], { ...AT_EASE, hurt, coldness }, 2 * HOUR).coldness
  expect([at(0.36, 1), at(0.36, 2), at(0.3, 2)]).toEqual([1, 2, 1])
})

it('thaws one step for an apology, and the rest over days', () => {
  const forgiven = after(['apology'], frozen)
  expect(forgiven).toMatchObject({ coldness: 3, thawing: true })
  expect(later(forgiven, 60_000).coldness).toBe(3)
  const levels = Array.from({ length: 20 }, (_, index) => later(forgiven, index * 6 * HOUR).coldness)
  expect([...new Set(levels)]).toEqual([3, 2, 1, 0])
  expect(later(frozen, 5 * DAY).coldness).toBeGreaterThan(1)
})

it('thaws with kindness alone, without any apology', () => {
  expect(after(times(30, 'thanks'), frozen).coldness).toBe(0)
})

it('counts a clock set back as no time, and heals again from there', () => {
  const back = after(['neutral'], frozen, -365 * DAY)
  expect(back).toMatchObject({ hurt: frozen.hurt, swing: frozen.swing, coldness: 4 })
  expect(later(back, 30 * DAY).coldness).toBe(0)
})

it('stays in range, and only an offence ever chills her, by one step', async () => {
  const steps = fc.array(fc.tuple(fc.constantFrom(...VERDICTS), fc.integer({ min: -DAY, max: DAY })), {
    size: 'medium',
  })
  const property = fc.property(steps, (events) => {
    let before = AT_EASE
    for (const [verdict, gap] of events) {
      const now = after([verdict], before, gap % 2 ? gap : gap / 1000)
      expect(Math.abs(now.swing)).toBeLessThanOrEqual(1)
      expect(now.hurt >= 0 && now.hurt <= 1 && now.calm >= 0).toBe(true)
      const offence = ['tool', 'insult', 'mockery', 'curt'].includes(verdict)
      expect(now.coldness - before.coldness).toBeLessThanOrEqual(offence ? 1 : 0)
      before = now
    }
  })
  await fc.assert(property, { seed: 1, numRuns: 50 })
})
