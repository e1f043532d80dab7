import type { Context } from '@deepseek-ai/cordis'
import { Config } from './config.ts'
import { createLayer } from './layer.ts'
import { startIndexer } from './recall/indexer.ts'
import { createRuntime } from './runtime.ts'
import { registerTools } from './tools/register.ts'

export { Config }
export const name = 'persona-core-memory'
export const inject = ['personaState', 'tools', 'agents']

export function apply(ctx: Context, config: Config): void {
  const runtime = createRuntime(ctx.personaState, config)
  const indexer = startIndexer(runtime)
  ctx.effect(() => indexer.stop)
  ctx.personaState.join(createLayer(runtime, indexer, registerTools(ctx, runtime)))
}
