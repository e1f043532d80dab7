import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { scratchDir, waitFor } from '@persona-core/testkit'
import { expect, it } from 'vitest'
import { serveEmbeddings } from './embeddings-server.ts'
import { jsonlOf, STORE } from './fixtures.ts'
import { boot, call, cuesFor, remember, resultOf } from './host.ts'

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
  await session.say('Ours.', {
    reply: call('persona_memory_save', { text: 'The user juggles.', kind: 'user' }),
  })
  const turn = await session.say('Find it.', { reply: call('persona_memory_recall', { query: 'juggling' }) })
  expect(resultOf(turn)).toContain('The user juggles.')
}

it('prefixes its tools when another plugin takes their names, before it or after', async () => {
  await using dsh = await boot({ plugins: { rival: rival(500) }, memory: { capture: false } })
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
  await using dsh = await boot({
    files: { [STORE]: jsonlOf('I walk my beagle at dawn.', 'I drink oolong.') },
    memory: { capture: false, embeddings: { url: endpoint.url, model: 'tiny', timeoutMs: 2000 } },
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
  expect(await cuesFor(dsh, 'Is there any oolong?')).toContain('I drink oolong.')
  expect(await session.command('/persona doctor')).toContain('did not answer in time')
})

it('recalls in a one-shot run, right after boot', async () => {
  const filler = Array.from({ length: 1000 }, (_, n) => `Shelf ${n} holds teapots.`)
  await using dsh = await boot({ files: { [STORE]: jsonlOf('My ferret is Ziggy.', ...filler) } })
  await dsh.stop()

  expect((await dsh.oneShot('How is my ferret?')).exitCode).toBe(0)
  expect(JSON.stringify(dsh.model.of('conversation'))).toContain('Ziggy')
})
