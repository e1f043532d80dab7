import { type Dsh, type Session, waitFor } from '@persona-core/testkit/harness'
import { command, remember, waitForJobs } from './bundle.ts'
import { learnSkill } from './learn-skill.ts'
import { USERS } from './scripted-user.ts'
import { playDays } from './year/play-days.ts'

/** Row config under which every file that she can keep is kept. */
export const KEEP_EVERYTHING = { state: { background: { journalText: true } } }

const user = USERS.en

/** Uses every feature that stores something, and gives the session in which that was done. */
export async function fillDataFolder(dsh: Dsh): Promise<Session> {
  await catchUpOnOldSession(dsh)
  await playDays(dsh, user, { days: [0, 2, 3, 4, 6], restartsOn: () => false })
  const session = await dsh.session()
  await dsh.write('skills/tidy/SKILL.md', '---\nname: tidy\ndescription: Tidies up.\n---\n\nTidy up.\n')
  for (const line of [
    'skills delete tidy',
    'chat light pink',
    'set user.name=Sam',
    'snapshot save first week',
    'style workspace tables=off',
    'anniversary add 2020-06-01 moving day',
    `pin ${await remember(session, 'I am left-handed.')}`,
    `forget ${await remember(session, 'My bicycle is green.')}`,
    'rule Never push to main.',
    'remind 2027-02-01 Renew the certificate.',
    'discreet 30m',
    'discreet off',
    'me',
  ])
    await command(session, line)

  // She knows this already, so the model's proposal goes into the log of dropped ones.
  await session.say(user.facts[0]?.said ?? '')
  await learnSkill(dsh, session)
  const proposal = { name: 'persona_update', args: { key: 'reply.length', value: 'short' } }
  await session.say('please be more concise from now on', { reply: [{ tools: [proposal] }, 'Confirm it.'] })
  await session.say('ugh long day, how was yours', { reply: 'Great question! It is. 😀' })
  for (const [said, reply] of user.quarrel.slice(0, 2)) await session.say(said, { reply })
  await waitForJobs(dsh)
  return session
}

/** She learns from a session that the user had with bare dsh, long before her installation. */
async function catchUpOnOldSession(dsh: Dsh): Promise<void> {
  const { now } = dsh
  // Just after boot, dsh 0.1 applies its patch again, which would load a row that was only unloaded.
  await dsh.setRow('state', { disabled: true })
  await dsh.setClock('2025-01-06T15:00Z')
  const old = await dsh.session()
  await old.say(user.dailyFact.said.replace('{number}', '1'))
  await old.close()
  await dsh.setClock(now)
  await dsh.setRow('state', { disabled: false })
  const session = await dsh.session()
  await command(session, 'catch-up --yes')
  await waitFor(async () => (await command(session, 'catch-up status')).includes('finished'))
  await session.close()
}
