import { setTimeout as sleep } from 'node:timers/promises'
import { filesUnder, type InstalledDsh } from '@persona-core/testkit'
import { waitForJobs } from '../bundle.ts'
import { seededRandom } from '../random.ts'
import { AcknowledgedChanges } from './acknowledged-changes.ts'
import { Trial, workerFact } from './trial.ts'

/** A kill during boot costs a boot of its own, so only every fifth round has one. */
const BOOT_KILL_EVERY = 5
/** Turns come faster than a process this short-lived can learn from them, and a full queue drops its oldest jobs. */
const CATCH_UP_EVERY = 50

/** Kills dsh while it is answering, learning and taking commands, all at once, and at times as it boots again. */
export async function kills(dsh: InstalledDsh, count: number): Promise<Trial> {
  const trial = new Trial()
  const random = seededRandom('kills')
  const changes = new AcknowledgedChanges(trial, random)

  for (; trial.faults < count; trial.faults++) {
    const when = `kill ${trial.faults + 1}`
    const [talking, typing] = [await dsh.session(), await dsh.session()]
    // The moment is a number of finished steps and a few milliseconds, so a slow machine gets as far.
    let stepsLeft = 1 + random.below(10)
    let killed = false
    const due = Promise.withResolvers<void>()
    const repeat = async (step: () => Promise<unknown>) => {
      try {
        while (!killed) {
          await step()
          if (--stepsLeft <= 0) due.resolve()
        }
      } catch (error) {
        trial.check(killed, `${when}: ${error}`)
        due.resolve()
      }
    }
    const busy = [
      repeat(() => trial.say(talking, workerFact(10_000 + trial.turns), when)),
      repeat(() => changes.change(typing)),
    ]
    await due.promise
    await sleep(random.below(40))
    killed = true
    await Promise.all([dsh.kill(), ...busy])
    // Our plugins load late in the boot, and take up waiting jobs just after it.
    if (trial.faults % BOOT_KILL_EVERY === 0)
      await dsh.killWhileBooting(dsh.bootMs * (0.7 + random.below(70) / 100))

    await dsh.restart()
    await changes.check(dsh, when)
    await trial.checkHealth(await dsh.session(), when)
    if ((trial.faults + 1) % CATCH_UP_EVERY === 0) await waitForJobs(dsh)
    dsh.model.requests.length = 0
  }

  await trial.say(await dsh.session(), workerFact(9999), 'after the kills')
  await trial.checkLearned(dsh, [9999], 'after the kills')
  await waitForJobs(dsh)
  const learned = (await dsh.read('memory/memories.jsonl')).match(/Worker w\d+ /g) ?? []
  trial.check(new Set(learned).size === learned.length, 'a fact was learned twice')
  const litter = [...filesUnder(dsh.dataDir).keys()].filter((path) => path.endsWith('.staged'))
  trial.check(litter.length === 0, `${litter.length} half-written copies were left behind`)
  return trial
}
