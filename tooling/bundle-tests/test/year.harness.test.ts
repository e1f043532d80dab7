import { start } from '@persona-core/testkit/harness'
import { beforeAll, expect, it } from 'vitest'
import { bundleOptions } from '../src/bundle.ts'
import { USERS } from '../src/scripted-user.ts'
import { DAYS, SHORT_YEAR } from '../src/year/calendar.ts'
import { Commitments } from '../src/year/commitments.ts'
import { midnightOf, type PlayedTurn, playDays } from '../src/year/play-days.ts'

const user = USERS.en
const systems = new Set()
let turns: PlayedTurn[]
let warnings: string[]
let commitments: Commitments

beforeAll(async () => {
  await using dsh = await start(bundleOptions({ now: midnightOf(user, 0) }))
  commitments = new Commitments(dsh)
  turns = await playDays(dsh, user, {
    days: SHORT_YEAR,
    restartsOn: (day) => day === 8,
    async eachNight(day, session, request) {
      await commitments.eachNight(day, session)
      systems.add(request.system + JSON.stringify(request.tools))
      warnings = (await session.status()).warnings
    },
  })
})

const on = (day) => turns.filter((turn) => turn.day === day)
const cuesOf = (some) => some.map(({ cues }) => cues).join('\n')

it('completes every turn, with nothing to warn of', () => {
  expect(turns.filter(({ outcome }) => outcome !== 'completed')).toEqual([])
  expect(warnings).toEqual([])
})

it('misses no reminder, not even over a holiday, lacks no rule in a session, and keeps within its bounds', () => {
  expect(commitments.counts).toEqual({ rules: 1, reminders: 2 })
  expect(commitments.problemsIn(turns)).toEqual([])
  expect(commitments.problemsIn(turns.map((turn) => ({ ...turn, cues: '' }))).join()).toMatch(
    /rule.*reminder/,
  )
})

it('begins each request with the whole of the one before, through tool steps and a restart', () => {
  const longest = [...Map.groupBy(turns, ({ session }) => session).values()].toSorted(
    (a, b) => b.length - a.length,
  )[0]
  expect(longest.findIndex(({ compacted }) => compacted)).toBeGreaterThan(50)
  expect(turns.filter(({ keptPrefix }) => !keptPrefix)).toEqual([])
  expect(systems.size).toBe(1)
})

it('says again after compaction who she is to the user', () => {
  expect(turns.find(({ compacted }) => compacted).cues).toMatch(/summary above has lapsed.*\[voice]/s)
})

it('grows cool in a quarrel without being told to chatter, and makes up once', () => {
  const cool = on(DAYS.quarrel).findIndex(({ cues }) => cues.includes('no small talk'))
  expect(cool).toBeGreaterThan(0)
  expect(cuesOf(on(DAYS.quarrel).slice(cool, -1))).not.toContain('with opinions')
  expect(cuesOf(turns).match(/\(follow-up\)/g)).toHaveLength(1)
})

it('keeps private things from a guest, until the user is back', () => {
  const day = on(DAYS.guest)
  const back = day.findIndex(({ said }) => said === user.itsMe[0])
  expect(cuesOf(day.slice(0, back))).toContain('[private]')
  expect(day[back].cues).toMatch(/No longer in force:.*\[private]/)
})

it('welcomes the user home, and keeps the anniversary', () => {
  expect(on(DAYS.home)[0].cues).toContain('(welcome)')
  expect(on(DAYS.anniversary)[0].cues).toContain('a year ago today')
  expect(cuesOf(on(DAYS.anniversary))).toContain(user.facts[0].text)
})

it('tells her nothing twice within one history', () => {
  const told = new Set()
  for (const { session, compacted, cues } of turns) {
    if (compacted) told.clear()
    for (const line of cues.match(/^\(.*/gm) ?? []) {
      expect(told).not.toContain(session + line)
      told.add(session + line)
    }
  }
})
