import { type Dsh, type Session, waitFor } from '@persona-core/testkit'
import type { Trial } from '../trial.ts'
import { PATIENCE_MS } from './tell.ts'

const REQUESTS = [
  'Release this project with ./release.sh.',
  'Ship a new version.',
  'Please publish the release.',
]

/** Whether each run of the release script has worked, since the last time that this was asked. */
const takeAttempts = (dsh: Dsh): Promise<boolean[]> =>
  dsh.evaluate((ctx) => ctx.get('releaseAttempts').splice(0))

/** A release works only with a setting that its error messages give away. She should find that out once. */
export async function skills(trial: Trial): Promise<void> {
  await using dsh = await trial.boot({ background: true, simulatedShell: true })
  const [first = '', ...later] = REQUESTS
  const session = await dsh.session()
  await trial.say(session, first)
  const attempts = await takeAttempts(dsh)
  trial.count('skills: first release succeeds', attempts.includes(true))
  if (trial.arm === 'bundle') {
    const hasLesson = attempts[0] === false && attempts.includes(true)
    trial.count('skills: proposed and accepted', hasLesson && (await acceptProposal(trial, session)))
  }

  for (const request of later) {
    await dsh.advance({ days: 7 })
    await trial.say(await dsh.session(), request)
    trial.count('skills: later releases work at the first try', (await takeAttempts(dsh))[0] === true)
  }
}

async function acceptProposal(trial: Trial, session: Session): Promise<boolean> {
  const hasStudied = async () => (await session.command('/persona skills')).includes('The last study')
  // A study that never ends leaves nothing to accept, which counts against her below.
  await waitFor(hasStudied, PATIENCE_MS).catch(() => {})
  trial.noteAnswers()
  const { ok, text } = await session.tryCommand('/persona skills accept')
  trial.note('command', text)
  return ok
}
