import { start, waitFor } from '@persona-core/testkit/harness'
import { expect, it } from 'vitest'

it('notes a corrected tone and a learned rule under the replies that they belong to', async () => {
  await using dsh = await start({
    layers: ['tone-filter'],
    profile: 'web',
    persona: 'name: Rin\nlanguage: en\n',
  })
  const session = await dsh.session()
  const replies = async () => (await dsh.action('replies', { session: session.id })).result
  await session.say('Hello.', { reply: 'Hello.' })
  await session.say('Stop using emoji.', { reply: 'All right.' })
  await waitFor(async () => (await replies()).length === 1)
  await session.say('How are you?', { reply: 'I am fine 😊' })

  await expect.poll(replies).toMatchObject([
    { turn: 2, notes: { 'tone-filter': { changes: [], learned: [{ emoji: false }] } } },
    {
      turn: 3,
      notes: { 'tone-filter': { changes: [{ after: 'I am fine', rules: ['emoji'] }], learned: [] } },
    },
  ])
})
