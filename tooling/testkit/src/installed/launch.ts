// Starts one dsh process with the driver in it.
import { once } from 'node:events'
import { writeFile } from 'node:fs/promises'
import { type AddressInfo, createServer, type Socket } from 'node:net'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { rowId } from '@persona-core/dev'
import { stringify } from 'yaml'
import { type ProcessSettings, SCRIPTED } from '../driver/protocol.ts'
import type { Home } from '../home.ts'
import { DEFAULT_CONTEXT_WINDOW, type Options } from '../options.ts'
import { scratchDir } from '../scratch.ts'
import { runDsh } from './cli.ts'
import { driverFile, hasOurPlugins } from './profile.ts'

export interface Launch {
  readonly home: Home
  readonly options: Options & { readonly cwd: string }
  readonly clockOffset: number
  /** For a one-shot headless run. */
  readonly task?: string
}

/** `connected` gives the driver's connection, and stays pending if the process ends first. */
export async function launch(plan: Launch) {
  const { home, options, clockOffset, task } = plan
  const { profile = 'headless' } = options
  const server = createServer({ noDelay: true }).listen(0, '127.0.0.1').unref()
  await once(server, 'listening')
  const connected = new Promise<Socket>((resolve) => server.once('connection', resolve))
  const settings: ProcessSettings = {
    port: (server.address() as AddressInfo).port,
    clockOffset,
    contextWindow: options.contextWindow ?? DEFAULT_CONTEXT_WINDOW,
    mayExit: task !== undefined,
  }
  const scratch = scratchDir('run')
  const patch = join(scratch, 'overlay.yml')
  await writeFile(patch, stringify(overlay(plan)))

  const appArgs = profile === 'web' ? ['--port', '0', '--no-open'] : task === undefined ? [] : [task]
  const child = runDsh(home.path, ['--profile', profile, '--patch', patch, ...appArgs], {
    cwd: options.cwd,
    env: { TMPDIR: scratch, DSH_TESTKIT: JSON.stringify(settings), ...options.env },
  })
  const exited = child.catch((failure): Awaited<typeof child> => failure).finally(() => server.close())
  return { child, exited, connected }
}

/** The rows that make a host drivable. They are an overlay, so the profile's own patch stays the user's. */
function overlay({ home, options, clockOffset, task }: Launch): object[] {
  const rows: object[] = [
    { insert: [{ id: 'testkit', name: pathToFileURL(driverFile(home)).href }] },
    { id: 'agent-default-model', config: options.route ?? SCRIPTED },
  ]
  if (clockOffset && hasOurPlugins(home)) rows.push({ id: rowId('state'), inject: ['testkitClock'] })
  if (options.profile !== 'web' && task === undefined) {
    rows.push(
      { id: 'headless-startup', disabled: true },
      { id: 'headless-runner', disabled: true },
      // Without it, dsh 0.2 does not watch the profile's patch.
      { id: 'hmr', disabled: false, config: { root: [] } },
    )
  }
  return rows
}
