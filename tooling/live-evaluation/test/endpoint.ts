import { once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'

/** An OpenAI-compatible endpoint on loopback. It refuses a request for which `answer` has no text. */
export async function endpoint(answer) {
  const requests = []
  const server = createServer(async (request, response) => {
    const body = await json(request)
    requests.push(body)
    const content = answer(JSON.stringify(body.messages))
    if (content === undefined) return response.writeHead(401).end('{"error":{"message":"Wrong key"}}')
    const chunk = { choices: [{ index: 0, delta: { role: 'assistant', content }, finish_reason: 'stop' }] }
    response.writeHead(200, { 'content-type': 'text/event-stream' })
    response.end(`data: ${JSON.stringify(chunk)}\n\ndata: [DONE]\n\n`)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    url: `http://127.0.0.1:${server.address().port}/v1`,
    requests,
    [Symbol.dispose]: () => server.close(),
  }
}
