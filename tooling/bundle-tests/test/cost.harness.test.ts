import { beforeAll, expect, it } from 'vitest'
import { TARGETS } from '../bench/cost/targets.ts'
import { measureTokens } from '../bench/cost/tokens.ts'

/**
 * The background calls and the tool schemas miss their targets, as docs/measurements.md says.
 * These ceilings lie just above what they cost, so that neither grows unnoticed.
 */
const CEILINGS = { backgroundTokens: 800, toolSchemaTokens: 820 }

let figures: Awaited<ReturnType<typeof measureTokens>>
beforeAll(async () => {
  figures = await measureTokens()
})

it('learns from the 200 turns, so that pins, a portrait and recalled memories are among what is counted', () => {
  expect(figures).toMatchObject({ turns: 200, warnings: [] })
  const cues = figures.cues.join('\n')
  expect(cues).toContain('Never run migrations against production')
  expect(cues).toContain('(portrait:')
  expect(cues).toContain('The webhook test is flaky')
})

it('keeps the prefix on every turn but the two after a compaction and an edit of the persona', () => {
  expect(figures.prefix).toEqual({ kept: 198, of: 198 })
})

it('keeps the section of each default persona within its target', () => {
  const sections = Object.values(figures.sections)
  expect(Math.max(...sections)).toBeLessThanOrEqual(TARGETS.sectionTokens)
  expect(Math.min(...sections)).toBeGreaterThan(100)
})

it.each(Object.entries(CEILINGS))('keeps %s under %i', (figure, ceiling) => {
  expect(figures[figure]).toBeGreaterThan(100)
  expect(figures[figure]).toBeLessThanOrEqual(ceiling)
})
