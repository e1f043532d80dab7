import type { Context } from '@deepseek-ai/cordis'
import { createUserMessage, type FinishReason, type TokenUsage } from '@deepseek-ai/dsh-llm'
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

const NO_REASONING = ['off', 'none']
const LEAST_REASONING = [...NO_REASONING, 'minimal', 'low']
/** Reasoning is paid for out of `maxTokens`, and would otherwise leave none for the answer. */
const REASONING_ALLOWANCE = 4096

/** `ctx.llm`, looked up on each use: it comes after this plugin at boot and goes before it at exit. */
export function hostModels(ctx: Context): Models {
  return {
    serves: ({ provider }) =>
      ctx
        .get('llm')
        ?.listProviders()
        .some(({ id }) => id === provider) ?? false,

    defaultRoute() {
      const selection = ctx.get('agentDefaultModel')?.currentSelection()
      return selection && { provider: selection.provider, model: selection.model }
    },

    async complete({ route, system, prompt, maxTokens, signal }) {
      const llm = ctx.get('llm')
      if (!llm) throw new Error('dsh is not serving models')
      const { reasoning } = await llm.resolveModelInfo(route.provider, route.model, signal)
      const effort = LEAST_REASONING.flatMap(
        (id) => reasoning?.efforts.filter((offered) => offered.id === id) ?? [],
      )[0]?.id
      const reasons = reasoning !== undefined && !NO_REASONING.includes(effort ?? '')

      // Without a `sessionId`, neither the host nor the tone filter takes it for part of a conversation.
      const stream = llm.stream({
        provider: route.provider,
        model: route.model,
        system,
        messages: [
          createUserMessage({ content: [{ type: 'text', text: prompt }], source: { kind: 'user' } }),
        ],
        maxTokens: maxTokens + (reasons ? REASONING_ALLOWANCE : 0),
        ...(effort && { reasoningEffort: effort }),
        signal,
      })

      const texts = new Map<number, string>()
      let usage: TokenUsage | undefined
      let finish: FinishReason | undefined
      for await (const chunk of stream) {
        if (chunk.type === 'text-delta') texts.set(chunk.index, (texts.get(chunk.index) ?? '') + chunk.text)
        if (chunk.type === 'block-end' && chunk.block.type === 'text')
          texts.set(chunk.index, chunk.block.text)
        if (chunk.type === 'usage') usage = chunk.usage
        if (chunk.type === 'finish') finish = chunk.reason
      }
      return { text: [...texts.values()].join(''), tokens: usage && tokensOf(usage), ...endingOf(finish) }
    },
  }
}

function tokensOf({ inputTokens, outputTokens, cacheReadTokens = 0, cacheWriteTokens = 0 }: TokenUsage) {
  return { input: inputTokens + cacheReadTokens + cacheWriteTokens, output: outputTokens }
}

function endingOf(finish: FinishReason | undefined): Pick<Completion, 'ending' | 'code' | 'retryAfterMs'> {
  if (!finish || finish.kind === 'max-tokens') return { ending: 'truncated' }
  if (!('failure' in finish)) return { ending: 'complete' }
  // The provider's message is left out, since it may quote the request.
  const { status, code, providerRetryAfterMs } = finish.failure
  return { ending: 'error', code: status ? `${status} ${code}` : code, retryAfterMs: providerRetryAfterMs }
}

export const describeRoute = ({ provider, model }: Route) => `${provider}/${model}`
