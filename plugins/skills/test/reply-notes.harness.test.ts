import { start } from '@persona-core/testkit/harness'
import { expect, it } from 'vitest'
import { learnRelease, makeProject } from './scenario.ts'

it('offers a skill under the reply that taught it, and then shows it as learned', async () => {
  await using dsh = await start({ layers: ['skills'], profile: 'web' })
  const session = await dsh.session({ cwd: makeProject() })
  await session.say('Hello.')
  await learnRelease(dsh, session)
  const replies = async () => (await dsh.action('replies', { session: session.id })).result

  const [{ turn, notes }] = await replies()
  const [{ name, workspace, proposal }] = notes.skills
  expect([turn, name, proposal.number]).toEqual([2, 'release', 1])

  await dsh.action('skills.accept', { name, workspace, version: proposal.number })
  expect((await replies())[0].notes.skills).toEqual([
    { name, workspace, version: 1, description: 'Use when asked to release.' },
  ])
})
