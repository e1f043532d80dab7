import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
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
  let turn = 0
  const talk = (now, hold = false, growth = {}) =>
    open().grow(
      {
        session: { id: 's' },
        turn: ++turn,
        now,
        timeZone: 'Asia/Tokyo',
        messages: [{ appraisal: { hold } }],
      },
      [{ layer: 'emotion', value: growth }],
    )
  const revise = (turn, growth) => open().revise('emotion', [{ session: 's', turn, growth }])
  return { dataDir, open, talk, revise }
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

describe('a revised report', { timeout: 30_000 }, () => {
  const ABUSE = { closeness: -1, trust: -1 }
  const NEXT_DAY = EVENING + 24 * HOUR

  it('leaves the values of a report that was right at once, even late and twice', async () => {
    const { open, talk, revise } = setUp()
    await talk(EVENING, false, ABUSE)
    await talk(EVENING)
    await talk(NEXT_DAY)
    await revise(1, {})
    await revise(1, {})
    expect(open().standing()).toEqual(await standingAfter(EVENING, EVENING, NEXT_DAY))
  })

  it('wins when it arrives before its turn has settled', async () => {
    const { open, talk, revise } = setUp()
    await revise(1, {})
    await talk(EVENING, false, ABUSE)
    expect(open().standing()).toEqual(await standingAfter(EVENING))
  })

  it('counts for nothing if its turn was held', async () => {
    const { open, talk, revise } = setUp()
    await talk(EVENING)
    await talk(EVENING, true)
    await revise(2, ABUSE)
    expect(open().standing()).toEqual(await standingAfter(EVENING))
  })

  it('does not undo an edit by hand', async () => {
    const { dataDir, open, talk, revise } = setUp()
    await talk(EVENING, false, ABUSE)
    const path = join(dataDir, 'relationship/state.json')
    writeFileSync(path, JSON.stringify({ ...JSON.parse(readFileSync(path, 'utf8')), closeness: 0.6 }))
    await revise(1, {})
    expect(open().standing().closeness).toBe(0.6)
  })
})
