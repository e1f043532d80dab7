import type { Context } from '@deepseek-ai/cordis'
import { Config } from './config.ts'
import { provideService } from './service.ts'
import { connectToHost, createComponents, joinOwnLayers } from './wiring.ts'

export type * from './contract/index.ts'
export { Config }

export const name = 'persona-core-state'
export const inject = ['sessions', 'systemPrompt', 'llm']

export function apply(ctx: Context, config: Config): void {
  const components = createComponents(ctx, config)
  joinOwnLayers(ctx, components)
  provideService(ctx, components)
  connectToHost(ctx, components, config)
}
