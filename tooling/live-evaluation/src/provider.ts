import type { Options } from '@persona-core/testkit'

export interface Choice {
  readonly model?: string
  readonly url?: string
  readonly provider?: string
  /** The longest reply, for an endpoint of one's own. */
  readonly maxTokens?: number
}

export type Provider = Required<Pick<Options, 'route' | 'patch' | 'env'>>

/** What was typed is wrong or incomplete; the message says how. */
export class UsageError extends Error {}

const KEY = 'LIVE_API_KEY'

/** Sets up one of dsh's own adapters. A key travels in the environment, and is written to no file. */
export function providerOf({ model, url, provider, maxTokens }: Choice, env: NodeJS.ProcessEnv): Provider {
  if (!model) throw new UsageError('This evaluation calls a real model. Name one with --model.')
  const throughPiAi = (name: string, profile: object, key: string): Provider => ({
    route: { provider: name, model },
    patch: [{ id: 'llm-pi-ai', config: { providers: { [name]: { apiKeyEnv: KEY, ...profile } } } }],
    env: { [KEY]: key },
  })

  if (url !== undefined) {
    if (provider) throw new UsageError('Give either --url or --provider.')
    if (!/^https?:$/.test(URL.parse(url)?.protocol ?? ''))
      throw new UsageError(`--url must start with http:// or https://, and "${url}" does not.`)
    const profile = {
      api: 'openai-completions',
      baseURL: url,
      compat: { supportsDeveloperRole: false, maxTokensField: 'max_tokens' },
      models: [{ id: model, maxTokens }],
    }
    // The adapter wants a key even where the server does not.
    return throughPiAi('live', profile, env[KEY] || 'none')
  }
  if (maxTokens) throw new UsageError('--max-tokens goes with --url.')
  if (provider) {
    if (!env[KEY]) throw new UsageError(`Put the key for ${provider} in ${KEY}.`)
    return throughPiAi(provider, {}, env[KEY])
  }

  const { DEEPSEEK_API_KEY, DEEPSEEK_BASE_URL } = env
  if (!DEEPSEEK_API_KEY)
    throw new UsageError('No provider is given. Set DEEPSEEK_API_KEY, --url or --provider.')
  return {
    route: { provider: 'deepseek-official', model },
    patch: [],
    env: { DEEPSEEK_API_KEY, ...(DEEPSEEK_BASE_URL && { DEEPSEEK_BASE_URL }) },
  }
}
