import type { Context } from '@deepseek-ai/cordis'
import { startUndoableForgetting } from './chat/undoable-forgetting.ts'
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
  const forgetting = startUndoableForgetting(runtime)
  ctx.effect(() => forgetting.stop)
  ctx.personaState.join(createLayer(runtime, indexer, forgetting, registerTools(ctx, runtime)))
}
