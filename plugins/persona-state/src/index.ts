import type { Context } from '@deepseek-ai/cordis'
import { sweepStaged } from '@persona-core/store'
import { Config } from './config.ts'
import { warmUpWhileIdle } from './host/idle.ts'
import { followTurns } from './host/turn-events.ts'
import { offerActions } from './host/user-actions.ts'
import { ownLayers } from './layers/own.ts'
import { OWN } from './layers/registry.ts'
import { createParts } from './parts.ts'
import { provideService } from './service.ts'

export type * from './contract/index.ts'
export { Config }

export const name = 'persona-core-state'
export const inject = ['sessions', 'systemPrompt', 'llm']

/** Twice this, and the two seconds that calls in flight get, stay under the five that dsh gives a disposer. */
const DRAIN_MS = 1200

export function apply(ctx: Context, config: Config): void {
  const parts = createParts(ctx, config)
  for (const layer of ownLayers(parts)) parts.registry.join(ctx, layer)
  provideService(ctx, parts)
  followTurns(ctx, parts, config)
  offerActions(ctx, parts)
  warmUpWhileIdle(ctx, parts)
  parts.around.defer(OWN, parts.keepSeed())
  // A process that was killed in the middle of a write has left a copy of that file.
  parts.around.defer(OWN, sweepStaged(parts.around.dataDir))
  // Jobs left by an earlier run read their turns from the host's logs.
  ctx.inject(['sessionQuery'], () => parts.background.wake())

  ctx.effect(() => async () => {
    await parts.drain(DRAIN_MS)
    await parts.background.stop()
    await parts.drain(DRAIN_MS)
  })
}
