import type { Context } from '@deepseek-ai/cordis'
import type { Surroundings } from '../contract/index.ts'
import { hostModels } from '../host/llm.ts'
import { assembleBackground, type BackgroundService } from './background.ts'
import type { BackgroundConfig } from './config.ts'
import type { Dependencies } from './worker.ts'

export type { BackgroundService } from './background.ts'
export { BackgroundConfig } from './config.ts'

/** Model calls and durable jobs, on the host's models. */
export function createBackground(
  ctx: Context,
  around: Surroundings,
  config: BackgroundConfig,
  dependencies: Dependencies,
): BackgroundService {
  const background = assembleBackground(hostModels(ctx), around, config, dependencies)
  ctx.on('llm/adapters-updated', () => background.providersChanged())
  return background
}
