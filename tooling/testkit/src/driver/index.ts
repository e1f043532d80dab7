// The plugin through which a test drives a dsh process. It runs inside dsh, built into one file.
import { createConnection } from 'node:net'
import type { Context } from '@deepseek-ai/cordis'
import { shiftClock } from './clock.ts'
import { drive } from './drive.ts'
import type { ProcessSettings } from './protocol.ts'

export { inject } from './drive.ts'
export const name = 'testkit'

export function apply(ctx: Context): void {
  const settings: ProcessSettings = JSON.parse(process.env.DSH_TESTKIT ?? '')
  let { clockOffset, mayExit } = settings
  shiftClock(() => clockOffset)
  ctx.provide('testkitClock', true)

  // The connection outlives the plugin, since other plugins may call the model while the host unloads.
  const socket = createConnection({ port: settings.port, host: '127.0.0.1', noDelay: true })
  socket.on('close', () => process.exit(1))
  if (mayExit) socket.unref()
  ctx.effect(() => () => {
    mayExit = true
    socket.unref()
  })

  drive(ctx, {
    connection: socket,
    contextWindow: settings.contextWindow,
    setClockOffset: (offsetMs) => {
      clockOffset = offsetMs
    },
    // Like a real connection, an open call keeps a one-shot run alive.
    onBusyChange: (busy) => {
      if (busy) socket.ref()
      else if (mayExit) socket.unref()
    },
  })
}
