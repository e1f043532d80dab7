import { start } from '@persona-core/testkit/harness'
import { expect, it } from 'vitest'

it('offers a proposed change under the reply that made it, until it is answered', async () => {
  await using dsh = await start({ layers: ['settings'], profile: 'web' })
  dsh.approval = 'unavailable'
  const session = await dsh.session()
  const proposing = { tools: [{ name: 'persona_update', args: { key: 'user.name', value: 'Kenji' } }] }
  await session.say('Hello.')
  await session.say('Call me Kenji.', { reply: [proposing, 'Please confirm it.'] })
  await session.say('Thanks.')
  const replies = async () => (await dsh.action('replies', { session: session.id })).result

  const waiting = await replies()
  expect(waiting).toMatchObject([{ turn: 2, notes: { settings: [{ key: 'user.name', after: 'Kenji' }] } }])

  await dsh.action('proposal.confirm', { id: waiting[0].notes.settings[0].id })
  expect(await replies()).toEqual([])
})
