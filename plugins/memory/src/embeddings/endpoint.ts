// Calls the user's OpenAI-compatible embeddings endpoint.
import { maskSecrets } from '@persona-core/secrets'
import * as v from 'valibot'
import type { EmbeddingsConfig } from '../config.ts'
import { quantized, type Vector } from './vector.ts'

const Answer = v.object({
  data: v.array(
    v.object({ index: v.optional(v.number(), 0), embedding: v.pipe(v.array(v.number()), v.nonEmpty()) }),
  ),
})

/** Why the endpoint may not be used, if so. */
export function refusalOf({ url, allowRemote }: EmbeddingsConfig): string | undefined {
  const { hostname } = new URL(url)
  if (allowRemote || /^(localhost|\[::1\]|127(\.\d+){3})$/.test(hostname)) return undefined
  return `${hostname} is not on this machine; set embeddings.allowRemote to send memories and messages there`
}

export async function embed(
  config: EmbeddingsConfig,
  texts: readonly string[],
  signal: AbortSignal,
): Promise<Vector[]> {
  const url = new URL(config.url)
  url.pathname = url.pathname.replace(/(\/embeddings)?\/?$/, '/embeddings')
  const key = config.apiKeyEnv && process.env[config.apiKeyEnv]
  const response = await fetch(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...(key ? { authorization: `Bearer ${key}` } : {}) },
    body: JSON.stringify({ model: config.model, input: texts.map(maskSecrets) }),
    // A redirect could lead off the machine.
    redirect: 'error',
    signal,
  })
  if (!response.ok) throw new Error(`it answered HTTP ${response.status}`)
  const answer = v.safeParse(Answer, await response.json())
  if (!answer.success || answer.output.data.length !== texts.length)
    throw new Error('its answer is not one embedding for each text')
  return answer.output.data.sort((a, b) => a.index - b.index).map(({ embedding }) => quantized(embedding))
}
