// The part of the driver that is the same in a dsh process and in the harness.
import type { Duplex } from 'node:stream'
import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/dsh-user-approval'
import { controls } from './controls.ts'
import { type ModelSettings, registerModel } from './model.ts'
import { connect, type TestSide } from './protocol.ts'

export const inject = ['llm', 'loader']

const DRIVEN = ['agents', 'agentDefaultModel', 'commands', 'goals', 'sessions', 'sessionQuery', 'subagents']

export interface DriverSettings extends ModelSettings {
  readonly connection: Duplex
  setClockOffset(offsetMs: number): void
}

/** Lets the test at the other end of the connection answer for the model and the user, and control the host. */
export function drive(ctx: Context, settings: DriverSettings): void {
  const exposed = {}
  const test = connect<TestSide, object>(settings.connection, exposed)
  registerModel(ctx, test, settings)
  ctx.on(
    'approval/request',
    async ({ agent, toolName, reason }, next) =>
      (await test.approve({ sessionId: agent.id, toolName, reason })) ?? next(),
    { prepend: true },
  )
  ctx.inject(DRIVEN, (driven) => {
    Object.assign(exposed, controls(driven, settings.setClockOffset))
    // A boot that fails says why by itself.
    ctx.loader.await().then(
      () => test.ready(),
      () => {},
    )
  })
}
