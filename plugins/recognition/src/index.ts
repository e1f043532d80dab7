import type { Context } from '@deepseek-ai/cordis'
import type { Config } from './config.ts'
import { createLayer } from './layer.ts'

export { Config } from './config.ts'

export const name = 'persona-core-recognition'
export const inject = ['personaState']

export function apply(ctx: Context, config: Config): void {
  ctx.personaState.join(createLayer(ctx.personaState, config))
}
