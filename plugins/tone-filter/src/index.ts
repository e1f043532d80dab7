import type { Context } from '@deepseek-ai/cordis'
import type { Config } from './config.ts'
import { LAYER_NAME, type ToneContext } from './context.ts'
import { toneLayer } from './layer.ts'
import { openToneLogs } from './logs.ts'
import { SessionTones } from './sessions.ts'
import { wrapReply } from './stream/reply.ts'

export { Config } from './config.ts'
export const name = 'persona-core-tone-filter'
export const inject = ['personaState']

export function apply(ctx: Context, config: Config): void {
  const state = ctx.personaState
  const context: ToneContext = { state, config, sessions: new SessionTones(), logs: openToneLogs(state) }
  state.join(toneLayer(context))

  ctx.on('llm/stream', (request, next) => {
    const source = next()
    try {
      return wrapReply(context, request, source)
    } catch (error) {
      state.report(LAYER_NAME, error)
      return source
    }
  })
}
