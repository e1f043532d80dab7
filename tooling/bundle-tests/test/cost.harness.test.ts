import { beforeAll, expect, it } from 'vitest'
import { TARGETS } from '../bench/cost/targets.ts'
import { measureTokens } from '../bench/cost/tokens.ts'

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

it('keeps background calls within their budget for a turn', () => {
  expect(figures.backgroundTokens).toBeLessThanOrEqual(TARGETS.backgroundTokens)
})

it('keeps the section of each default persona and the tool schemas within their budgets', () => {
  const sections = Object.values(figures.sections)
  expect(Math.max(...sections)).toBeLessThanOrEqual(TARGETS.sectionTokens)
  expect(figures.toolSchemas).toBeLessThanOrEqual(TARGETS.toolSchemaTokens)
  expect(Math.min(...sections, figures.toolSchemas)).toBeGreaterThan(100)
})
