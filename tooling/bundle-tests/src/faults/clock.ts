import type { Dsh } from '@persona-core/testkit/harness'
import { USERS } from '../scripted-user.ts'
import { Trial, workerFact } from './trial.ts'

/** Sets the clock back by an hour, two days and over a year, and then right again. */
export async function clockSetBack(dsh: Dsh): Promise<Trial> {
  const trial = new Trial()
  const session = await dsh.session()
  const rightTime = dsh.now
  const before = (await session.status()).relationship

  for (const hours of [1, 48, 400 * 24, 0]) {
    const when = `${hours} hours back`
    await dsh.setClock(rightTime - hours * 3_600_000)
    const number = 4000 + trial.faults++
    for (const text of ['hey, back at it', USERS.en.recall, workerFact(number)]) {
      const { cues } = await trial.say(session, text, when)
      // The user asks why something returns undefined, and the journal may quote that.
      trial.check(
        !/ -\d|NaN|Invalid|(?<!return )undefined/.test(cues),
        `${when}: she was told nonsense: ${cues}`,
      )
    }
    await trial.checkLearned(dsh, [number], when)
    await trial.checkHealth(session, when)
    const { closeness, trust } = (await session.status()).relationship
    trial.check(closeness >= before.closeness && trust >= before.trust, `${when}: the relationship fell`)
  }
  return trial
}
