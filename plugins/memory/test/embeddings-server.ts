import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'

const SUBJECTS = [/beagle|hound/, /oolong|brew/]

/** An OpenAI-compatible endpoint on loopback, for which texts on one subject mean the same. */
export async function serveEmbeddings() {
  const endpoint = { url: '', texts: [] as string[], mode: 'up' as 'up' | 'slow' | 'down' | 'redirect' }
  const server = createServer(async (request, response) => {
    const { input } = (await json(request)) as { input: string[] }
    endpoint.texts.push(...input)
    if (endpoint.mode === 'slow') return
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
