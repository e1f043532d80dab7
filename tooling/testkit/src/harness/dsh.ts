import { existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { enableCompileCache } from 'node:module'
import { join } from 'node:path'
import { duplexPair } from 'node:stream'
import { pathToFileURL } from 'node:url'
import type { Context, Plugin } from '@deepseek-ai/cordis'
import { boot, healProfilesModuleFallback } from '@deepseek-ai/dsh-app-boot'
import { workspaceDshManifest } from '@persona-core/dev/dsh'
import { ROOT } from '@persona-core/dev/workspace'
import { drive, inject } from '../driver/drive.ts'
import { SCRIPTED } from '../driver/protocol.ts'
import { Dsh, type Run } from '../dsh.ts'
import { Home, hostEnv, type Row } from '../home.ts'
import { DEFAULT_CONTEXT_WINDOW, type Options } from '../options.ts'
import { scratchDir } from '../scratch.ts'
import { type ProcessView, withProcessView } from './process-view.ts'
import { installedRows } from './rows.ts'

export interface HarnessOptions extends Omit<Options, 'plugins'> {
  /** Further plugins, by row id: the source of an ES module, or a plugin object. */
  readonly plugins?: Readonly<Record<string, string | Plugin>>
}

interface HarnessRun extends Run {
  applyPatch(): Promise<void>
}

// Node then strips the types from each of our source files once, and not once for every process.
enableCompileCache(join(ROOT, 'node_modules/.cache/persona-core/compiled'))

/** dsh's flat folder of links to its own packages, which every home in this process shares. */
const HOST_PACKAGES = linkHostPackages()

function linkHostPackages(): string {
  const home = scratchDir('packages')
  healProfilesModuleFallback(workspaceDshManifest(), home)
  return join(home, 'profiles/node_modules')
}

/** dsh booted by its own loader inside the test's process. */
class HarnessDsh extends Dsh<HarnessRun> {
  readonly #options: HarnessOptions

  constructor(home: Home, options: HarnessOptions) {
    super(home, options)
    this.#options = options
  }

  async setRow(name: string, row: Row): Promise<void> {
    this.files.setRow(name, row)
    await this.run?.applyPatch()
  }

  protected async boot(): Promise<HarnessRun> {
    const view: ProcessView = {
      clockOffset: this.clockOffset,
      env: hostEnv(this.home, this.#options.env),
      cwd: this.cwd,
      print: (text) => {
        this.output += text
      },
    }
    const [connection, testEnd] = duplexPair()
    const ready = this.answerDriver(testEnd)
    const testkit = {
      inject,
      apply: (ctx: Context) =>
        drive(ctx, {
          connection,
          contextWindow: this.#options.contextWindow ?? DEFAULT_CONTEXT_WINDOW,
          setClockOffset: (offsetMs) => {
            view.clockOffset = offsetMs
          },
        }),
    }

    // As in dsh, the tree is patched over an empty root, which the loader may write back to.
    const root = join(this.files.profileDir, 'cordis.yml')
    writeFileSync(root, '[]\n')
    const addPluginObjects = ({ loader }: Context) => {
      Object.assign(loader.builtins, this.#options.plugins, { testkit })
    }
    const ctx = await withProcessView(view, () =>
      boot('dsh', root, this.#patches(), addPluginObjects, pathToFileURL(HOST_PACKAGES).href),
    )
    const { driver } = await ready
    const port: number | undefined = ctx.get('webServer')?.port
    return {
      driver,
      url: port ? `http://127.0.0.1:${port}` : '',
      applyPatch: () =>
        withProcessView(view, async () => {
          const tree = ctx.loader.resolve('include')
          await tree.update({ config: { ...tree.options.config, patches: this.#patches() } })
          await ctx.loader.await()
        }),
      async stop() {
        await withProcessView(view, () => ctx.fiber.dispose())
        driver.$close(new Error('dsh has stopped'))
      },
    }
  }

  #patches(): object[] {
    return structuredClone([
      ...installedRows(this.#options),
      ...this.files.patch,
      { insert: [{ id: 'testkit', name: 'cordis:testkit' }] },
      { id: 'agent-default-model', config: this.#options.route ?? SCRIPTED },
    ])
  }
}

/** Makes the home, but does not boot: to arrange the home first and then `restart`. */
export async function prepare(options: HarnessOptions = {}): Promise<Dsh> {
  const { TZ } = options.env ?? {}
  if (TZ && TZ !== Intl.DateTimeFormat().resolvedOptions().timeZone) {
    throw new Error(`A host in the harness cannot have a TZ of its own. Give ${TZ} to \`say\` as timeZone.`)
  }

  const home = new Home(options.home, 'harness')
  if (!existsSync(home.profileDir)) {
    mkdirSync(home.profileDir, { recursive: true })
    symlinkSync(HOST_PACKAGES, join(home.profileDir, 'node_modules'), 'junction')
  }
  const sources: Record<string, string> = {}
  const objectRows: object[] = []
  for (const [id, plugin] of Object.entries(options.plugins ?? {})) {
    if (typeof plugin === 'string') sources[id] = plugin
    else objectRows.push({ id, name: `cordis:${id}` })
  }
  await home.arrange({
    ...options,
    plugins: sources,
    patch: [{ insert: objectRows }, ...(options.patch ?? [])],
  })
  return new HarnessDsh(home, options)
}

export async function start(options: HarnessOptions = {}): Promise<Dsh> {
  const dsh = await prepare(options)
  await dsh.restart()
  return dsh
}
