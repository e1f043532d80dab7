import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { scratchDir, waitFor } from '@persona-core/testkit/harness'
import { expect, it } from 'vitest'
import { serveEmbeddings } from './embeddings-server.ts'
import { jsonlOf, STORE } from './fixtures.ts'
import { firstNotes, remember, startWith } from './notes.ts'
import { call, resultOf } from './tool-calls.ts'

const rival = (delay: number) => `
export const inject = ['tools']
export async function apply(ctx) {
  await new Promise((resolve) => setTimeout(resolve, ${delay}))
  for (const name of ['memory_save', 'memory_recall'])
    ctx.tools.register({
      name,
      description: 'Another plugin’s.',
      parameters: { type: 'object', properties: {} },
      output: { schema: { type: 'string' }, render: (_, text) => [{ type: 'text', text }] },
      execute: async () => 'From the rival.',
    })
}`

async function expectBothToWork(dsh) {
  const session = await dsh.session()
  expect(resultOf(await session.say('Theirs.', { reply: call('memory_save', {}) }))).toContain(
    'From the rival.',
  )
  await session.say('Remember that I juggle.', {
    reply: call('persona_memory_save', { text: 'The user juggles.', kind: 'user' }),
  })
  const turn = await session.say('Find it.', { reply: call('persona_memory_recall', { query: 'juggling' }) })
  expect(resultOf(turn)).toContain('The user juggles.')
}

it('prefixes its tools when another plugin takes their names, before it or after', async () => {
  await using dsh = await startWith([], { plugins: { rival: rival(100) } })
  await expectBothToWork(dsh)

  await dsh.setRow('memory', { disabled: true })
  await dsh.setRow('memory', { disabled: false })
  await expectBothToWork(dsh)

  await dsh.setRow('rival', { disabled: true })
  await dsh.setRow('memory', { disabled: true })
  await dsh.setRow('memory', { disabled: false })
  const alone = await (await dsh.session()).say('Hello')
  expect(alone.request.tools.map(({ name }) => name)).toContain('memory_save')
  await dsh.setRow('rival', { disabled: false })
  await expectBothToWork(dsh)
})

it('recalls by meaning with an embeddings endpoint, and by words while that hangs', async () => {
  using endpoint = await serveEmbeddings()
  await using dsh = await startWith(['I walk my beagle at dawn.', 'I drink oolong.'], {
    memory: { briefingTokens: 0, embeddings: { url: endpoint.url, model: 'tiny', timeoutMs: 2000 } },
  })
  const secret = await dsh.session({ cwd: scratchDir() })
  await secret.command('/persona confidential on')
  await remember(secret, 'Canarycorp ships on Mondays.')
  await secret.say('When does Canarycorp ship?', { reply: call('memory_recall', { query: 'Canarycorp' }) })
  const session = await dsh.session()
  await session.say('Hello')
  await waitFor(() => existsSync(join(dsh.dataDir, 'memory/.vectors')))

  const { cues } = await session.say('How is the hound?')
  expect(cues).toContain('beagle')
  expect(cues).not.toContain('oolong')
  expect(await session.command('/persona doctor')).toContain(`tiny at ${new URL(endpoint.url).origin}`)
  expect(endpoint.texts.join()).not.toContain('Canarycorp')
  await session.command('/persona forget m0')
  expect(await dsh.read('memory/.vectors')).not.toContain(' m0 ')

  endpoint.mode = 'slow'
  expect(await firstNotes(dsh, 'Is there any oolong?')).toContain('I drink oolong.')
  expect(await session.command('/persona doctor')).toContain('did not answer in time')
})

it('answers other layers', async () => {
  await using dsh = await startWith([])
  await dsh.write(
    STORE,
    jsonlOf(
      { text: 'The login test is flaky.', kind: 'thread', workspace: dsh.cwd },
      { text: 'Another project’s bug.', kind: 'thread', workspace: scratchDir() },
      { text: 'A solved bug.', kind: 'thread', workspace: dsh.cwd, closedAt: '2027-03-01' },
      { text: 'Job interview on Friday.', kind: 'plan' },
      { text: 'We named the build server Gus.', kind: 'relationship' },
      { text: 'I like cold soba.', kind: 'self', topic: 'favourite food' },
    ),
  )
  const ask = (kind) =>
    dsh.evaluate((ctx, query) => ctx.get('personaState').recall(query), {
      kind,
      limit: 5,
      session: { id: 's', workspace: dsh.cwd, confidential: false },
    })

  expect(await ask('threads')).toMatchObject([
    { id: 'm3', personal: true, sensitive: true },
    { id: 'm0', personal: false, sensitive: false },
  ])
  expect(await ask('shared')).toMatchObject([{ id: 'm4' }])
  expect(await ask('interests')).toMatchObject([{ id: 'm5' }])
})

it('leaves nothing behind when it is switched off, and works again when it is back', async () => {
  await using dsh = await startWith([{ text: 'I drink oolong.', pinned: true }])
  const toolsOf = ({ request }) => request.tools.filter(({ name }) => name.includes('memory_'))

  await dsh.setRow('memory', { disabled: true })
  const session = await dsh.session()
  const without = await session.say('Hello')
  expect(toolsOf(without)).toEqual([])
  expect(without.cues).not.toContain('oolong')
  expect((await session.tryCommand('/persona memories')).ok).toBe(false)

  await dsh.setRow('memory', { disabled: false })
  const again = await session.say('Hello again')
  expect(toolsOf(again)).toHaveLength(4)
  expect(again.cues).toContain('oolong')
})
