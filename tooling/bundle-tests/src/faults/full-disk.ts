import { execFileSync, spawnSync } from 'node:child_process'
import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { type Dsh, filesUnder } from '@persona-core/testkit/harness'
import { isDisposable } from '../bundle.ts'
import { seededRandom } from '../random.ts'
import { whileUnloaded } from '../rows.ts'
import { AcknowledgedChanges } from './acknowledged-changes.ts'
import { Trial, workerFact } from './trial.ts'

/** Room for her files several times over, and quick to fill. */
const DISK_BYTES = 8 * 2 ** 20

/** Puts her data on a small disk of its own and fills it. Gives nothing where this user may mount none. */
export async function fullDisk(dsh: Dsh, rounds: number): Promise<Trial | undefined> {
  const mounted = await whileUnloaded(dsh, async () => {
    const files = filesUnder(dsh.dataDir)
    const mount = spawnSync('mount', [
      '-t',
      'tmpfs',
      '-o',
      `size=${DISK_BYTES},mode=700`,
      'tmpfs',
      dsh.dataDir,
    ])
    for (const [path, bytes] of files) if (!isDisposable(path)) await dsh.write(path, bytes)
    return mount.status === 0
  })
  if (!mounted) return undefined
  try {
    return await fillAndFree(dsh, rounds)
  } finally {
    await whileUnloaded(dsh, () => execFileSync('umount', ['--lazy', dsh.dataDir]))
  }
}

async function fillAndFree(dsh: Dsh, rounds: number): Promise<Trial> {
  const trial = new Trial()
  const changes = new AcknowledgedChanges(trial, seededRandom('full disk'))
  const session = await dsh.session()
  const filler = join(dsh.dataDir, '.filler')
  await changes.change(session)

  try {
    writeFileSync(filler, Buffer.alloc(DISK_BYTES))
  } catch {
    // It has taken all the room there was.
  }
  for (let round = 0; round < rounds; round++) {
    const { request } = await trial.say(session, workerFact(2000 + round), 'on a full disk')
    trial.check(request.system.includes('Wren'), 'on a full disk: she was gone')
    await changes.change(session).catch((refusal: Error) => {
      trial.faults++
      trial.check(refusal.message.includes('no space'), `a refusal hid its cause: ${refusal.message}`)
    })
  }
  trial.check(trial.faults > 0, 'the disk never filled')
  trial.check(dsh.output.includes('no space'), 'the terminal was not told of the full disk')

  rmSync(filler)
  await changes.change(session)
  await trial.say(session, workerFact(2999), 'with room again')
  await trial.checkLearned(dsh, [2999], 'with room again')
  await whileUnloaded(dsh, () => changes.check(dsh, 'with room again'))
  await trial.checkHealth(session, 'with room again')
  return trial
}
