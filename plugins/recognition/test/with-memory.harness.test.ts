import { start } from '@persona-core/testkit/harness'
import { expect, test } from 'vitest'

const NOW = Date.UTC(2027, 0, 4)
const call = (name, args) => [{ tools: [{ name, args }] }, 'Done.']
const doubted = (state) => ({
  doubt: { state, evidence: [state === 'unsure' ? 5 : 9], echo: 0, gain: 1, at: NOW },
  since: NOW,
  vouchedAt: null,
  counts: { unsure: 1, stranger: 0, overrides: 0, remembered: 0, recovered: 0 },
})

test('a real memory is raised when she is unsure, and kept from a stranger while project facts are not', async () => {
  await using dsh = await start({
    layers: ['memory', 'recognition'],
    persona: 'name: Rin\n',
    now: new Date(NOW),
  })
  const doubt = (state) =>
    dsh.write('recognition/state.json', JSON.stringify({ version: 1, devices: { headless: doubted(state) } }))
  const owner = await dsh.session()
  const shared = { text: 'We named the office penguin Gerald.', kind: 'relationship' }
  await owner.say('Remember that we named the office penguin Gerald.', { reply: call('memory_save', shared) })
  const fact = { text: 'The penguin service deploys with Nomad.', kind: 'project' }
  await owner.say('Remember that the penguin service deploys with Nomad.', {
    reply: call('memory_save', fact),
  })

  await doubt('stranger')
  const asked = await (await dsh.session()).say('Tell me about the penguin.', {
    reply: call('memory_recall', { query: 'penguin' }),
  })
  expect(JSON.stringify(asked.requests)).toContain('Nomad')
  expect(JSON.stringify(asked.requests)).not.toContain('Gerald')

  await doubt('unsure')
  const session = await dsh.session()
  expect((await session.say('Hello!', { reply: 'What did we name the penguin?' })).cues).toContain('Gerald')
  await session.say('Gerald')
  expect((await session.status()).recognition.state).toBe('usual')
})
