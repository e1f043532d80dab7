import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/cordis-plugin-loader'
import * as plugin from './index.js'

export * from './index.js'

/**
 * The plugin as the bundle exports it. dsh 0.2 gives no browser half to a row named by a subpath
 * (`dsh-persona-core/memory`) but does to one named by a file, so such a row lives as long as the plugin.
 */
export function apply(ctx: Context, config: unknown): unknown {
  ctx.inject(['loader', 'clientModules'], (web) =>
    web.effect(async () => {
      const { loader } = web
      const id = await loader.create({ name: new URL('browser-row.js', import.meta.url).href })
      return async () => {
        if (loader.store[id]) await loader.remove(id)
      }
    }),
  )
  return plugin.apply(ctx, config)
}
