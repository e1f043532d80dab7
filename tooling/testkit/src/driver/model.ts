import type { Context } from '@deepseek-ai/cordis'
import { type GenerateOptions, LlmAdapter, resolveRetryPolicy } from '@deepseek-ai/dsh-llm'
import { neutralRequest } from './neutral.ts'
import { play } from './play.ts'
import { SCRIPTED, type TestSide } from './protocol.ts'

export interface ModelSettings {
  readonly contextWindow: number
  /** Told when the first call opens, and when the last one closes. */
  onBusyChange?(busy: boolean): void
}

/** Registers the model that the test answers for, and reports the requests that go to any other. */
export function registerModel(ctx: Context, test: TestSide, settings: ModelSettings): void {
  let calls = 0
  let open = 0

  class ScriptedAdapter extends LlmAdapter {
    override listModels = async () => [await this.resolveModel(SCRIPTED.provider, SCRIPTED.model)]

    override async resolveModel(provider: string, id: string) {
      return { provider, id, name: id, context: { contextWindow: settings.contextWindow } }
    }

    override providerRetryPolicy() {
      return resolveRetryPolicy({ mode: 'normal', maxRetries: 2, backoff: { initialDelayMs: 10 } }, 'testkit')
    }

    async *stream(options: GenerateOptions) {
      const request = neutralRequest(options)
      const id = ++calls
      const { signal } = options
      signal?.throwIfAborted()
      const aborted = Promise.withResolvers<never>()
      const onAbort = () => {
        test.aborted(id)
        aborted.reject(signal?.reason)
      }
      signal?.addEventListener('abort', onAbort)
      if (open++ === 0) settings.onBusyChange?.(true)
      try {
        yield* play(await Promise.race([test.answer(id, request), aborted.promise]), request, signal)
      } finally {
        signal?.removeEventListener('abort', onAbort)
        if (--open === 0) settings.onBusyChange?.(false)
      }
    }
  }

  ctx.llm.registerAdapter([SCRIPTED.provider], new ScriptedAdapter())
  ctx.on('llm/stream', (options, next) => {
    if (options.provider !== SCRIPTED.provider) test.record(++calls, neutralRequest(options))
    return next()
  })
}
