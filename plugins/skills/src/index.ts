import type { Context } from '@deepseek-ai/cordis'
import type { Config } from './config.ts'
import { createHost } from './host.ts'
import { createLayer } from './layer.ts'
import { skillTool } from './manage/tool.ts'
import { serveSkills } from './provider.ts'
import type { Runtime } from './runtime.ts'
import { createSessions } from './sessions.ts'
import { openLibrary } from './store/library.ts'

export { Config } from './config.ts'

export const name = 'persona-core-skills'
export const inject = ['personaState']

export function apply(ctx: Context, config: Config): void {
  const state = ctx.personaState
  const runtime: Runtime = {
    state,
    config,
    host: createHost(ctx),
    library: openLibrary(state),
    sessions: createSessions(),
  }
  state.join(createLayer(runtime))
  ctx.inject(['skills'], (ctx) => serveSkills(ctx, runtime))
  ctx.inject(['skills', 'tools'], (ctx) => void ctx.tools.register(skillTool(runtime)))
}
