import type { Route } from '../contract/index.ts'

export interface Tokens {
  readonly input: number
  readonly output: number
}

export interface ModelRequest {
  readonly route: Route
  readonly system: string
  readonly prompt: string
  readonly maxTokens: number
  readonly signal: AbortSignal
}

export interface Completion {
  readonly text: string
  readonly ending: 'complete' | 'truncated' | 'error'
  /** As the provider counted them, if it did. */
  readonly tokens?: Tokens
  /** Of an error: `429 RATE_LIMIT`. */
  readonly code?: string
  readonly retryAfterMs?: number
}

/** What background work needs of the host's models. */
export interface Models {
  serves(route: Route): boolean
  /** The route that a new conversation would take. */
  defaultRoute(): Route | undefined
  complete(request: ModelRequest): Promise<Completion>
}

export const describeRoute = ({ provider, model }: Route) => `${provider}/${model}`
