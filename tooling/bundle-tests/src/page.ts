import type { Dsh } from '@persona-core/testkit'

export type Page = Awaited<ReturnType<typeof pageOf>>

/** Signs in to `dsh web` as a browser does, and gives the call by which the settings page runs an action. */
export async function pageOf(dsh: Dsh) {
  const { origin } = new URL(dsh.url)
  const cookies = (await fetch(dsh.url, { redirect: 'manual' })).headers.getSetCookie()
  // Only dsh 0.2 has a sign-in.
  const [channel, method] = cookies.length > 0 ? ['/api', 'persona-core/act'] : ['/persona-core', 'act']
  const cookie = cookies.map((line) => line.split(';')[0]).join('; ')

  return async (name: string, input: object = {}, sessionId?: string) => {
    const response = await fetch(`${origin}${channel}/${method}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', origin, cookie },
      body: JSON.stringify({
        type: 'client-request',
        rpcId: name,
        method,
        payload: { name, input, sessionId },
      }),
    })
    if (!response.ok) throw new Error(`${name}: ${response.status} ${await response.text()}`)
    const { result } = (await response.json()) as { result: { value: { result?: unknown; error?: string } } }
    return result.value
  }
}
