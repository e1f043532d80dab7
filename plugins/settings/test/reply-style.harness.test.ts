import { start } from '@persona-core/testkit/harness'
import { expect, it } from 'vitest'

it('lets a session’s emoji override reach the tone filter', async () => {
  await using dsh = await start({
    layers: ['settings', 'tone-filter'],
    persona: 'name: Rin\nlanguage: en\nvoice: { emoji: false }\n',
  })
  const [here, elsewhere] = [await dsh.session(), await dsh.session()]
  await here.command('/persona style session emoji=on')
  const chat = async (session) => (await session.say('How was your day?', { reply: 'Quiet. 🌵' })).reply
  expect(await chat(here)).toContain('🌵')
  expect(await chat(elsewhere)).not.toContain('🌵')
})
