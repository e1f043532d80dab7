// Calls the user's OpenAI-compatible embeddings endpoint.

import { maskSecrets } from '@persona-core/secrets'
import { headAndTail } from '@persona-core/text'
import * as v from 'valibot'
import type { EmbeddingsConfig } from '../config.ts'
import { messages } from '../languages/messages.ts'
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
  return messages().endpoint.remote(hostname)
}

/** A failure that doctor words later, in the language of whoever asks. */
export class EndpointError extends Error {
  readonly describe: () => string

  constructor(describe: () => string) {
    super(describe())
    this.describe = describe
  }
}

/** The server is up, but would not take these texts. */
class RefusedError extends EndpointError {}

/** Every model takes this much, so a server that refuses it has some other trouble. */
const ALWAYS_FITS = 128

/**
 * One vector for each text. llama.cpp refuses a whole batch when one text is too long for it, so a refused
 * batch is sent again in halves, and a refused text is shortened.
 */
export async function embed(
  config: EmbeddingsConfig,
  texts: readonly string[],
  signal: AbortSignal,
): Promise<Vector[]> {
  try {
    return await request(config, texts, signal)
  } catch (error) {
    if (!(error instanceof RefusedError) || texts.every(({ length }) => length <= ALWAYS_FITS)) throw error
    if (texts.length === 1)
      return embed(
        config,
        texts.map((text) => headAndTail(text, text.length / 2)),
        signal,
      )
    const half = Math.ceil(texts.length / 2)
    return [
      ...(await embed(config, texts.slice(0, half), signal)),
      ...(await embed(config, texts.slice(half), signal)),
    ]
  }
}

async function request(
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
  if (!response.ok) throw new RefusedError(() => messages().endpoint.status(response.status))
  const answer = v.safeParse(Answer, await response.json())
  if (!answer.success || answer.output.data.length !== texts.length)
    throw new EndpointError(() => messages().endpoint.wrongShape)
  return answer.output.data.sort((a, b) => a.index - b.index).map(({ embedding }) => quantized(embedding))
}
