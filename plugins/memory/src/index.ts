import type { Context } from '@deepseek-ai/cordis'
import { Config } from './config.ts'
import { layerOf } from './layer.ts'
import { createParts } from './parts.ts'
import { startUpkeep } from './recall/upkeep.ts'
import { registerTools } from './tools/register.ts'

export { Config }
export const name = 'persona-core-memory'
export const inject = ['personaState', 'tools', 'agents']

export function apply(ctx: Context, config: Config): void {
  const parts = createParts(ctx.personaState, config)
  const upkeep = startUpkeep(parts)
  ctx.effect(() => upkeep.stop)
  ctx.personaState.join(layerOf(parts, upkeep, registerTools(ctx, parts)))
}
