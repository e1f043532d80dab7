// The plugin through which a test drives the host. It runs inside dsh, built into one file.
import { createConnection } from 'node:net'
import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/dsh-user-approval'
import { shiftClock } from './clock.ts'
import { controls } from './controls.ts'
import { registerModel } from './model.ts'
import { connect, type Settings, type TestSide } from './protocol.ts'

export const name = 'testkit'
export const inject = ['llm', 'loader']

const DRIVEN = ['agents', 'agentDefaultModel', 'commands', 'goals', 'sessions', 'sessionQuery', 'subagents']

export function apply(ctx: Context): void {
  const settings: Settings = JSON.parse(process.env.DSH_TESTKIT ?? '')
  const setClockOffset = shiftClock(settings.clockOffset)
  ctx.provide('testkitClock', true)

  // The connection outlives the plugin, since other plugins may call the model while the host unloads.
  const socket = createConnection(settings.port, '127.0.0.1')
  socket.on('close', () => process.exit(1))
  if (settings.mayExit) socket.unref()
  ctx.effect(() => () => {
    settings.mayExit = true
    socket.unref()
  })

  const exposed = {}
  const test = connect<TestSide, object>(socket, exposed)
  registerModel(ctx, test, socket, settings)
  ctx.on(
    'approval/request',
    async ({ agent, toolName, reason }, next) =>
      (await test.approve({ sessionId: agent.id, toolName, reason })) ?? next(),
    { prepend: true },
  )
  ctx.inject(DRIVEN, (driven) => {
    Object.assign(exposed, controls(driven, setClockOffset))
    // A boot that fails says why on the terminal, and exits.
    ctx.loader.await().then(
      () => test.ready(),
      () => {},
    )
  })
}
