import { type Dsh, filesUnder, start } from '@persona-core/testkit/harness'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { bundleOptions } from '../src/bundle.ts'
import { clockSetBack } from '../src/faults/clock.ts'
import { damage } from '../src/faults/damage.ts'
import { fullDisk } from '../src/faults/full-disk.ts'
import { pastes, WIDE_WINDOW } from '../src/faults/paste.ts'
import { LEARN_EVERY_TURN, Trial, workerFact } from '../src/faults/trial.ts'
import { fillDataFolder, KEEP_EVERYTHING } from '../src/fill-data-folder.ts'
import { whileUnloaded } from '../src/rows.ts'
import { expectNoHarm } from './expect-no-harm.ts'

// `pnpm run bench faults` runs the same trials at full size.
let dsh: Dsh

beforeAll(async () => {
  dsh = await start(
    bundleOptions({ config: { ...KEEP_EVERYTHING, ...LEARN_EVERY_TURN }, contextWindow: WIDE_WINDOW }),
  )
  await fillDataFolder(dsh)
})
afterAll(() => dsh?.stop())

it('works on with any one file garbled, names it and leaves it as it is', async () => {
  const files = await whileUnloaded(dsh, () => filesUnder(dsh.dataDir))
  expectNoHarm(await damage(dsh, files, ['garbled']))
})

it('learns a fact although a similar one from a later turn was stored first', async () => {
  const trial = new Trial()
  await using other = await start(bundleOptions({ config: LEARN_EVERY_TURN }))
  const session = await other.session()
  await session.say(workerFact(2))
  await trial.checkLearned(other, [2], 'in order')

  const answer = other.model.background
  other.model.background = async (request) => {
    await other.advance({ minutes: 2 })
    return answer(request)
  }
  await other.advance({ minutes: -1 })
  await session.say(workerFact(1))
  await trial.checkLearned(other, [1, 2], 'out of order')
  expect(trial.problems).toEqual([])
})

it('loses nothing to a clock set back', async () => expectNoHarm(await clockSetBack(dsh)))

it('passes a 5 MB paste on whole, and keeps none of it', async () => expectNoHarm(await pastes(dsh, ['log'])))

it('refuses changes on a full disk, and goes on once there is room', async ({ skip }) => {
  const trial = await fullDisk(dsh, 8)
  skip(!trial, 'this user may not mount a tmpfs')
  expectNoHarm(trial)
})
