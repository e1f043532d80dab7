import type { Dsh, Session } from '@persona-core/testkit'
import { command, jobsDone, remember } from './bundle.ts'
import { LIVES } from './life.ts'
import { live } from './year/live.ts'

/** Row config under which every file that she can keep is kept. */
export const KEEP_EVERYTHING = { state: { background: { journalText: true } } }

const life = LIVES.en

/** Uses every feature that stores something, and gives the session in which that was done. */
export async function furnish(dsh: Dsh): Promise<Session> {
  await live(dsh, life, { days: [0, 2, 3, 4, 6], restartsOn: () => false })
  const session = await dsh.session()
  for (const line of [
    'set user.name=Sam',
    'snapshot save first week',
    'style workspace tables=off',
    'anniversary add 2020-06-01 moving day',
    `pin ${await remember(session, 'I am left-handed.')}`,
    `forget ${await remember(session, 'My bicycle is green.')}`,
    'discreet 30m',
    'discreet off',
    'me',
  ])
    await command(session, line)

  const proposal = { name: 'persona_update', args: { key: 'reply.length', value: 'short' } }
  await session.say('please be more concise from now on', { reply: [{ tools: [proposal] }, 'Confirm it.'] })
  await session.say('ugh long day, how was yours', { reply: 'Great question! It is. 😀' })
  for (const [said, reply] of life.quarrel.slice(0, 2)) await session.say(said, { reply })
  await jobsDone(dsh)
  return session
}
