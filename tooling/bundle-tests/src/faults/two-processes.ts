import { type Dsh, start } from '@persona-core/testkit'
import { seededRandom } from '../random.ts'
import { AcknowledgedChanges } from './acknowledged-changes.ts'
import { Trial, workerFact } from './trial.ts'

/** A second dsh on the same home talks and changes her data as fast as the first. */
export async function twoProcesses(dsh: Dsh, rounds: number): Promise<Trial> {
  const trial = new Trial()
  const changes = new AcknowledgedChanges(trial, seededRandom('two processes'))
  const { home, cwd, now, model } = dsh
  await using second = await start({ home, cwd, now, model: { background: model.background } })
  const said: number[] = []
  trial.faults++

  await Promise.all(
    [dsh, second].map(async (host) => {
      const session = await host.session()
      for (let round = 0; round < rounds; round++) {
        const number = 3000 + said.length
        said.push(number)
        await trial.say(session, workerFact(number), 'side by side')
        await changes.change(session)
      }
      await trial.checkHealth(session, 'side by side')
    }),
  )
  await trial.checkLearned(dsh, said, 'side by side')
  await changes.check(dsh, 'side by side')
  return trial
}
