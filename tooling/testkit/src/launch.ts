import { once } from 'node:events'
import { writeFile } from 'node:fs/promises'
import { type AddressInfo, createServer } from 'node:net'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { rowId } from '@persona-core/dev'
import type { BirpcReturn } from 'birpc'
import { stringify } from 'yaml'
import { runDsh } from './cli.ts'
import type { Controls } from './driver/controls.ts'
import { connect, type Request, SCRIPTED, type Settings, type TestSide } from './driver/protocol.ts'
import type { Home } from './home.ts'
import type { Model } from './model.ts'
import type { Options } from './options.ts'
import { scratchDir } from './scratch.ts'

export interface Launch {
  readonly home: Home
  readonly model: Model
  readonly options: Options & { readonly cwd: string }
  readonly clockOffset: number
  /** For a one-shot headless run. */
  readonly task?: string
  readonly approve: TestSide['approve']
  print(text: string): void
}

/** Starts one dsh process with the driver in it. `ready` rejects if the process ends first. */
export async function launch(plan: Launch) {
  const { home, model, options, clockOffset, task } = plan
  const server = createServer().listen(0, '127.0.0.1').unref()
  await once(server, 'listening')
  const settings: Settings = {
    port: (server.address() as AddressInfo).port,
    clockOffset,
    contextWindow: options.contextWindow ?? 1_000_000,
    mayExit: task !== undefined,
  }
  const scratch = scratchDir('run')
  const patch = join(scratch, 'overlay.yml')
  await writeFile(patch, stringify(overlay(plan)))

  const appArgs = home.profile === 'web' ? ['--port', '0', '--no-open'] : task === undefined ? [] : [task]
  const startedAt = performance.now()
  const child = runDsh(home.path, ['--profile', home.profile, '--patch', patch, ...appArgs], {
    cwd: options.cwd,
    env: { TMPDIR: scratch, DSH_TESTKIT: JSON.stringify(settings), ...options.env },
  })
  child.all.setEncoding('utf8').on('data', plan.print)
  const exited = child.catch((failure): Awaited<typeof child> => failure).finally(() => server.close())
  const gone = exited.then(
    ({ all, exitCode, signal }) => new Error(`dsh ended (${signal ?? exitCode}):\n${all}`),
  )

  const ready = new Promise<{ host: BirpcReturn<Controls, TestSide>; bootMs: number }>((resolve, reject) => {
    gone.then(reject)
    server.once('connection', (socket) => {
      const pending = new Map<number, WeakRef<Request>>()
      const record = (id: number, request: Request) => {
        pending.set(id, new WeakRef(request))
        model.requests.push(request)
      }
      const host = connect<Controls, TestSide>(socket, {
        ready: () => resolve({ host, bootMs: performance.now() - startedAt }),
        record,
        answer: (id, request) => {
          record(id, request)
          return model.answer(request)
        },
        aborted: (id) => {
          const request = pending.get(id)?.deref()
          if (request) model.aborted.push(request)
        },
        approve: plan.approve,
      })
      gone.then((error) => host.$close(error))
    })
  })
  return { child, exited, ready }
}

/** The rows that make a host drivable. They are an overlay, so the profile's own patch stays the user's. */
function overlay({ home, options, clockOffset, task }: Launch): object[] {
  const rows: object[] = [
    { insert: [{ id: 'testkit', name: pathToFileURL(home.driver).href }] },
    { id: 'agent-default-model', config: options.route ?? SCRIPTED },
  ]
  if (clockOffset && home.hasState) rows.push({ id: rowId('state'), inject: ['testkitClock'] })
  if (home.profile === 'headless' && task === undefined) {
    rows.push(
      { id: 'headless-startup', disabled: true },
      { id: 'headless-runner', disabled: true },
      // Without it, dsh 0.2 does not watch the profile's patch.
      { id: 'hmr', disabled: false, config: { root: [] } },
    )
  }
  return rows
}
