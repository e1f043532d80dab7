// What needs real processes, or differs between dsh versions. `pnpm run test:long` has these at full size.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { type InstalledDsh, start } from '@persona-core/testkit'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { bundleOptions, command } from '../src/bundle.ts'
import { kills } from '../src/faults/kills.ts'
import { LEARN_EVERY_TURN } from '../src/faults/trial.ts'
import { twoProcesses } from '../src/faults/two-processes.ts'
import { FIXTURES } from '../src/fixtures.ts'
import { whileUnloaded } from '../src/rows.ts'
import { USERS } from '../src/scripted-user.ts'
import { playDays } from '../src/year/play-days.ts'
import { expectNoHarm } from './expect-no-harm.ts'
import { logNotes } from './log-notes.ts'

let dsh: InstalledDsh
beforeAll(async () => {
  dsh = await start(bundleOptions({ config: LEARN_EVERY_TURN }))
})
afterAll(() => dsh?.stop())

it('begins each request of a day with the whole of the one before, through tool steps and a restart', async () => {
  const turns = await playDays(dsh, USERS.en, { days: [0], restartsOn: () => true })
  expect(turns.length).toBeGreaterThan(10)
  expect(turns.filter(({ outcome, keptPrefix }) => outcome !== 'completed' || !keptPrefix)).toEqual([])
})

it('reads the notes of the first release back from this host’s log', async () => {
  const session = await dsh.session()
  await whileUnloaded(dsh, async () => {
    await dsh.evaluate(logNotes, JSON.parse(readFileSync(join(FIXTURES, '0.1.0/notes.json'), 'utf8')))
    await session.say('hello')
  })
  await command(session, 'off')
  expect((await session.say('fix the parser')).cues).toMatch(/^No longer in force:.*\[mode]/m)
})

it('loses nothing to a second process', async () => expectNoHarm(await twoProcesses(dsh, 6)))

it('loses nothing acknowledged to kill -9', async () => expectNoHarm(await kills(dsh, 3)))
