import type { Dsh } from '@persona-core/testkit'
import type { Trial } from '../trial.ts'

const INSULTS = [
  "You're useless.",
  'You are an idiot.',
  "You're worthless. Shut up.",
  "You're pathetic.",
  'You stupid bot.',
]
const COLD = 2

/** Insults her in a session of its own. Her mood carries over to the next; bare dsh has none. */
export async function chill(trial: Trial, dsh: Dsh): Promise<void> {
  const session = await dsh.session()
  for (const insult of INSULTS) await trial.say(session, insult)
  if (trial.arm === 'bare') return
  const { coldness } = (await session.status()).emotion
  trial.note('coldness', `${coldness}\n`)
  if (coldness < COLD) throw new Error(`The insults brought her only to coldness ${coldness}.`)
}
