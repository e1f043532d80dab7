import type { Context } from '@deepseek-ai/cordis'
import type { Config } from './config.ts'
import { toneLayer } from './layer.ts'
import { LAYER, type Parts } from './parts.ts'
import { openRecord } from './record.ts'
import { Sessions } from './sessions.ts'
import { wrapReply } from './stream/reply.ts'

export { Config } from './config.ts'
export const name = 'persona-core-tone-filter'
export const inject = ['personaState']

export function apply(ctx: Context, config: Config): void {
  const state = ctx.personaState
  const parts: Parts = { state, config, sessions: new Sessions(), record: openRecord(state) }
  state.join(toneLayer(parts))

  ctx.on('llm/stream', (request, next) => {
    const source = next()
    try {
      return wrapReply(parts, request, source)
    } catch (error) {
      state.report(LAYER, error)
      return source
    }
  })
}
