import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, it, onTestFinished } from 'vitest'
import { serveEmbeddings } from '../../test/embeddings-server.ts'
import { memoriesOf } from '../../test/fixtures.ts'
import { EmbeddingSearch } from './embedding-search.ts'
import { refusalOf } from './endpoint.ts'

const memories = memoriesOf(['I walk my beagle.', 'I drink oolong.'])

function opener(url, timeoutMs = 20_000) {
  const folder = mkdtempSync(join(tmpdir(), 'memory-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  return (model = 'tiny') =>
    new EmbeddingSearch({ url, model, allowRemote: false, timeoutMs }, join(folder, 'vectors'))
}
const learn = (embeddingSearch) =>
  embeddingSearch.learn(
    () => memories,
    async () => true,
  )

it('embeds a memory once for each model, across restarts, and masks what it sends', async () => {
  using endpoint = await serveEmbeddings()
  const open = opener(endpoint.url)
  await learn(open())
  const restarted = open()
  await learn(restarted)

  const nearness = await restarted.nearnessTo('hound sk-0a1b2c3d4e5f60718293a4b5c6d7e8f9')
  expect(memories.map((memory) => nearness(memory).level)).toEqual([1, 0])
  expect(endpoint.texts.join()).not.toContain('sk-0a1b')
  expect(endpoint.texts.filter((text) => text.includes('beagle'))).toHaveLength(1)
  await learn(open('other'))
  expect(endpoint.texts.filter((text) => text.includes('beagle'))).toHaveLength(2)
})

it.each([
  ['slow', 'in time', 50],
  ['down', 'HTTP 500'],
  ['redirect', 'fetch failed'],
])('gives nothing when the endpoint is %s, and then lets it rest', async (mode, problem, timeoutMs) => {
  using endpoint = await serveEmbeddings()
  endpoint.mode = mode
  const embeddingSearch = opener(endpoint.url, timeoutMs)()
  expect(await embeddingSearch.nearnessTo('hound')).toBeUndefined()
  expect(embeddingSearch.problem).toContain(problem)
  endpoint.mode = 'up'
  expect(await embeddingSearch.nearnessTo('hound')).toBeUndefined()
})

it('lets a server go on loading its model after the turn has stopped waiting', async () => {
  using endpoint = await serveEmbeddings()
  endpoint.mode = 'loading'
  expect(await opener(endpoint.url, 20)().nearnessTo('hound')).toBeUndefined()
  await expect.poll(() => endpoint.mode, { timeout: 20_000 }).toBe('up')
})

it('embeds every memory of a batch in which one is too long for the server', async () => {
  using endpoint = await serveEmbeddings()
  const mixed = memoriesOf(['I drink oolong.', `My beagle ${'runs and '.repeat(100)}sleeps.`, 'A hound.'])
  const embeddingSearch = opener(endpoint.url)()
  await embeddingSearch.learn(
    () => mixed,
    async () => true,
  )
  const nearness = await embeddingSearch.nearnessTo('hound')
  expect(mixed.map((memory) => nearness(memory).level)).toEqual([0, 1, 1])
})

it('refuses an endpoint off this machine unless that is allowed', () => {
  for (const host of ['localhost:11434', '127.0.0.1', '[::1]:8080'])
    expect(refusalOf({ url: `http://${host}/v1` })).toBeUndefined()
  for (const host of ['embed.example', '127.0.0.1.example', 'localhost@embed.example']) {
    expect(refusalOf({ url: `https://${host}/v1` })).toContain('allowRemote')
    expect(refusalOf({ url: `https://${host}/v1`, allowRemote: true })).toBeUndefined()
  }
})
