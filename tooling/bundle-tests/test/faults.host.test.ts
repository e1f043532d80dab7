import { type Dsh, filesUnder } from '@persona-core/testkit'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { startBundle } from '../src/bundle.ts'
import { clockSetBack } from '../src/faults/clock.ts'
import { damage } from '../src/faults/damage.ts'
import { fullDisk } from '../src/faults/full-disk.ts'
import { kills } from '../src/faults/kills.ts'
import { pastes, WIDE_WINDOW } from '../src/faults/paste.ts'
import { EAGER } from '../src/faults/trial.ts'
import { twoProcesses } from '../src/faults/two-processes.ts'
import { furnish, KEEP_EVERYTHING } from '../src/furnish.ts'
import { whileUnloaded } from '../src/rows.ts'

// `pnpm run bench faults` runs the same trials at full size.
let dsh: Dsh

beforeAll(async () => {
  dsh = await startBundle({ config: { ...KEEP_EVERYTHING, ...EAGER }, contextWindow: WIDE_WINDOW })
  await furnish(dsh)
})
afterAll(() => dsh?.stop())

function expectNoHarm({ problems, turns, faults }) {
  expect(problems).toEqual([])
  expect(Math.min(turns, faults)).toBeGreaterThan(0)
}

it('works on with any one file garbled, names it and leaves it as it is', async () => {
  const files = await whileUnloaded(dsh, () => filesUnder(dsh.dataDir))
  expectNoHarm(await damage(dsh, files, ['garbled']))
})

it('loses nothing to a second process', async () => expectNoHarm(await twoProcesses(dsh, 6)))

it('loses nothing to a clock set back', async () => expectNoHarm(await clockSetBack(dsh)))

it('passes a 5 MB paste on whole, and keeps none of it', async () => expectNoHarm(await pastes(dsh, ['log'])))

it('loses nothing acknowledged to kill -9', async () => expectNoHarm(await kills(dsh, 3)))

it('refuses changes on a full disk, and goes on once there is room', async ({ skip }) => {
  const trial = await fullDisk(dsh, 8)
  skip(!trial, 'this user may not mount a tmpfs')
  expectNoHarm(trial)
})
