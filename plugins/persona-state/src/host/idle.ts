import type { Context } from '@deepseek-ai/cordis'
import { OWN } from '../layers/registry.ts'
import type { Parts } from '../parts.ts'
import { warmUp } from '../turn/warm-up.ts'

/** Uses the time between the end of boot and the first turn. Unloading does not wait for it. */
export function warmUpWhileIdle(ctx: Context, { around, registry, persona, reader, switches }: Parts): void {
  let over = false
  ctx.on('session/event', (_session, { type }) => {
    over ||= type === 'turn/start'
  })
  ctx.effect(() => () => {
    over = true
  })
  const start = () =>
    warmUp({
      report: around.report,
      layers: registry.all,
      persona,
      timeZone: () => reader.presence().timeZone,
      isNeedless: () => over || switches.whyOff() !== null,
    })
  // A boot that fails says so by itself.
  Promise.allSettled([ctx.get('loader')?.await()])
    .then(start)
    .catch((error) => around.report(OWN, error))
}
