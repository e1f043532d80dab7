import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { describe, expect, it, onTestFinished } from 'vitest'
import { createSurroundings } from '../runtime/surroundings.ts'
import { createRelationship } from './index.ts'

const HOUR = 3_600_000
const EVENING = Date.parse('2027-01-01T22:00+09:00')
const stages = [
  { name: 'new', threshold: 0 },
  { name: 'close', threshold: 0.5 },
]

function setUp() {
  const dataDir = mkdtempSync(join(tmpdir(), 'relationship-'))
  onTestFinished(() => rmSync(dataDir, { recursive: true, force: true }))
  const open = () =>
    createRelationship(createSurroundings(dataDir, () => {}).surroundings, () => ({
      relationship: { stages },
    }))
  const talk = (now, hold = false) =>
    open().grow({ now, timeZone: 'Asia/Tokyo', messages: [{ appraisal: { hold } }] }, [])
  return { dataDir, open, talk }
}

async function standingAfter(...times) {
  const { open, talk } = setUp()
  for (const time of times) await talk(time)
  return open().standing()
}

describe('the relationship', { timeout: 30_000 }, () => {
  it('does not move while growth is held', async () => {
    const { open, talk } = setUp()
    await talk(EVENING)
    const before = open().standing()
    await talk(EVENING + 24 * HOUR, true)
    expect(open().standing()).toEqual({ ...before, since: EVENING })
  })

  it('loses nothing to a year away', async () => {
    expect(await standingAfter(EVENING, EVENING + 365 * 24 * HOUR)).toEqual(
      await standingAfter(EVENING, EVENING + 24 * HOUR),
    )
  })

  it('counts an evening that runs past midnight as one day', async () => {
    expect(await standingAfter(EVENING, EVENING + 4 * HOUR)).toEqual(await standingAfter(EVENING, EVENING))
  })

  it('does not reopen a day when the clock is set back', async () => {
    const next = EVENING + 24 * HOUR
    expect(await standingAfter(EVENING, next, EVENING)).toEqual(await standingAfter(EVENING, EVENING, next))
  })

  it('charts one point for each day of talk', async () => {
    const { open, talk } = setUp()
    for (const hours of [0, 1, 24, 96]) await talk(EVENING + hours * HOUR)
    const { points } = open().layer.trend()
    expect(points.map(({ at }) => (at - EVENING) / HOUR)).toEqual([1, 24, 96])
    expect(points.at(-1).value).toBe(open().standing().closeness)
  })

  it('follows a file written by hand', () => {
    const { dataDir, open } = setUp()
    mkdirSync(join(dataDir, 'relationship'))
    writeFileSync(join(dataDir, 'relationship/state.json'), '{"version": 1, "closeness": 0.6, "trust": 0.3}')
    expect(open().standing()).toMatchObject({ closeness: 0.6, trust: 0.3, stage: 1, stageName: 'close' })
  })
})
