import { once } from 'node:events'
import { createServer } from 'node:http'
import { execa } from 'execa'

/** A registry on loopback that notes what it is asked for, and sends other names than ours on to the usual one. */
export async function watchedRegistry() {
  const usual = (await execa('pnpm', ['config', 'get', 'registry'])).stdout.replace(/\/$/, '')
  const asked: string[] = []
  const server = createServer(({ url = '' }, response) => {
    asked.push(decodeURIComponent(url.slice(1)))
    if (url.includes('persona-core')) response.writeHead(404).end()
    else response.writeHead(307, { location: usual + url }).end()
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const url = `http://127.0.0.1:${server.address().port}/`
  return {
    asked,
    env: { pnpm_config_registry: url, npm_config_registry: url },
    [Symbol.dispose]: () => server.close().closeAllConnections(),
  }
}
