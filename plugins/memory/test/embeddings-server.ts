import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'

const SUBJECTS = [/beagle|hound/, /oolong|brew/]

/** An OpenAI-compatible endpoint on loopback, for which texts on one subject mean the same. */
export async function serveEmbeddings() {
  const endpoint = {
    url: '',
    texts: [] as string[],
    mode: 'up' as 'up' | 'loading' | 'slow' | 'down' | 'redirect',
  }
  const server = createServer(async (request, response) => {
    const { input } = (await json(request)) as { input: string[] }
    endpoint.texts.push(...input)
    if (endpoint.mode === 'slow') return
    // As llama.cpp does with a text that is longer than its batch size.
    if (input.some(({ length }) => length > 600)) return response.writeHead(500).end()
    if (endpoint.mode === 'loading') {
      await sleep(200)
      // As Ollama does, it stops loading when the client has hung up.
      if (response.destroyed) return
      endpoint.mode = 'up'
    }
    if (endpoint.mode === 'down') return response.writeHead(500).end()
    if (endpoint.mode === 'redirect') return response.writeHead(307, { location: '/elsewhere' }).end()
    const embed = (text: string) => {
      const subjects = SUBJECTS.map((subject) => Number(subject.test(text)))
      return [...subjects, subjects.includes(1) ? 0 : 1]
    }
    response.end(JSON.stringify({ data: input.map((text, index) => ({ index, embedding: embed(text) })) }))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  endpoint.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`
  return Object.assign(endpoint, { [Symbol.dispose]: () => server.close().closeAllConnections() })
}
