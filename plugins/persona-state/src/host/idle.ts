import type { Context } from '@deepseek-ai/cordis'

/** Runs `work` between the end of boot and the first turn. It should stop once `isOver`, as nothing waits for it. */
export async function whileIdleAfterBoot(
  ctx: Context,
  work: (isOver: () => boolean) => Promise<void>,
): Promise<void> {
  let over = false
  ctx.on('session/event', (_session, { type }) => {
    over ||= type === 'turn/start'
  })
  ctx.effect(() => () => {
    over = true
  })
  // A boot that fails says so by itself.
  await Promise.allSettled([ctx.get('loader')?.await()])
  await work(() => over)
}
