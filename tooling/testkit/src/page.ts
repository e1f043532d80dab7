/** What the settings page gets back: the action's result, or the text of its refusal. */
export interface ActionAnswer {
  readonly result?: unknown
  readonly error?: string
}

/** Signs in to `dsh web` as a browser does, and runs an action by the request that the settings page sends. */
export async function postAction(url: string, payload: { readonly name: string }): Promise<ActionAnswer> {
  const { origin } = new URL(url)
  const cookies = (await fetch(url, { redirect: 'manual' })).headers.getSetCookie()
  // Only dsh 0.2 has a sign-in.
  const [channel, method] = cookies.length > 0 ? ['/api', 'persona-core/act'] : ['/persona-core', 'act']
  const cookie = cookies.map((line) => line.split(';')[0]).join('; ')

  const response = await fetch(`${origin}${channel}/${method}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', origin, cookie },
    body: JSON.stringify({ type: 'client-request', rpcId: payload.name, method, payload }),
  })
  if (!response.ok) throw new Error(`${payload.name}: ${response.status} ${await response.text()}`)
  const { result } = (await response.json()) as { result: { value: ActionAnswer } }
  return result.value
}
