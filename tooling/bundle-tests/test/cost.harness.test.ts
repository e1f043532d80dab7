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

it('keeps the section of each default persona and the tool schemas within their target', () => {
  expect(figures.sectionAndToolTokens).toBeLessThanOrEqual(TARGETS.sectionAndToolTokens)
  expect(Math.min(...Object.values(figures.sections), figures.toolSchemaTokens)).toBeGreaterThan(100)
})

it('keeps all that she adds to a turn within its target', () => {
  expect(figures.bill.map(({ item }) => item)).toEqual(
    expect.arrayContaining(['section and tools', 'notes', 'review']),
  )
  expect(figures.weightedTokensPerTurn).toBeLessThanOrEqual(TARGETS.weightedTokensPerTurn)
})
