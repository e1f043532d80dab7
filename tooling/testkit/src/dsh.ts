import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import type { Context } from '@deepseek-ai/cordis'
import type { ApprovalAnswer, ApprovalQuestion } from './driver/protocol.ts'
import { Home, type Row } from './home.ts'
import { launch } from './launch.ts'
import { Model } from './model.ts'
import type { Options } from './options.ts'
import { scratchDir } from './scratch.ts'
import { Session } from './session.ts'
import { waitFor } from './wait.ts'

type Process = Awaited<ReturnType<typeof launch>>

/** A real dsh in a home of its own. It keeps its model, clock and output across restarts. */
export class Dsh {
  readonly home: string
  /** `$DSH_HOME/persona-core` */
  readonly dataDir: string
  /** The default workspace. */
  readonly cwd: string
  readonly model: Model
  /** All that the host has printed. */
  output = ''
  /** Where `dsh web` listens, with its token if it has one. */
  url = ''
  bootMs = 0
  /** Every approval that the host asked for. */
  readonly approvals: ApprovalQuestion[] = []
  /** The person's answer to them. Left undefined, the host's own app decides. */
  approval: ApprovalAnswer | (() => Promise<ApprovalAnswer>) | undefined

  readonly #home: Home
  readonly #options: Options
  #clockOffset: number
  #running: (Process & Awaited<Process['ready']>) | undefined

  constructor(home: Home, options: Options) {
    this.#home = home
    this.#options = options
    this.#clockOffset = options.now === undefined ? 0 : new Date(options.now).getTime() - Date.now()
    this.home = home.path
    this.dataDir = home.dataDir
    this.cwd = options.cwd ?? scratchDir('workspace')
    this.model = new Model(options.model)
  }

  /** The driver inside the host. */
  get host() {
    if (!this.#running) throw new Error('dsh is not running')
    return this.#running.host
  }

  get pid(): number | undefined {
    return this.#running?.child.pid
  }

  /** `preset` is an agent preset of the web profile, such as `minimal`. */
  async session({ cwd = this.cwd, preset }: { cwd?: string; preset?: string } = {}): Promise<Session> {
    return new Session(this, await this.host.create({ cwd, agentPreset: preset }))
  }

  async resume(id: string): Promise<Session> {
    return new Session(this, await this.host.resume(id))
  }

  /** Runs a function in the host. It is sent as text, so it sees only its arguments; they and its result are JSON. */
  evaluate<T, A>(run: (ctx: Context, argument: A) => T, argument?: A): Promise<Awaited<T>> {
    return this.host.evaluate(run.toString(), argument) as Promise<Awaited<T>>
  }

  read(name: string): Promise<string> {
    return readFile(join(this.dataDir, name), 'utf8')
  }

  write(name: string, content: string | Uint8Array): Promise<void> {
    return this.#home.write(name, content)
  }

  /** Edits a row in the profile's `cordis.patch.yml`, and waits until a running host has applied it. */
  async setRow(name: string, row: Row): Promise<void> {
    const id = this.#home.setRow(name, row)
    const applied = async () => {
      const { running, config } = await this.host.row(id)
      const switched = row.disabled === undefined || running !== row.disabled
      return switched && (!row.config || isDeepStrictEqual(config, row.config))
    }
    // Just after boot the host may not be watching the file yet, so the write is repeated; but slowly,
    // since dsh 0.2 reads it only after two seconds without a change.
    await waitFor(async () => {
      await this.#home.writePatch()
      return !this.#running || waitFor(applied, 6000)
    })
  }

  /** The host's `Date.now()`. */
  get now(): number {
    return Date.now() + this.#clockOffset
  }

  async setClock(now: string | number | Date): Promise<void> {
    this.#clockOffset = new Date(now).getTime() - Date.now()
    await this.#running?.host.setClockOffset(this.#clockOffset)
  }

  advance({ days = 0, hours = 0, minutes = 0, seconds = 0 }): Promise<void> {
    return this.setClock(this.now + (((days * 24 + hours) * 60 + minutes) * 60 + seconds) * 1000)
  }

  /** Boots, after a clean stop if it is running. Sessions must then be resumed. */
  async restart(): Promise<void> {
    await this.stop()
    const printed = this.output.length
    const started = await this.#launch()
    this.#running = { ...started, ...(await started.ready) }
    this.bootMs = this.#running.bootMs
    if (this.#home.profile === 'web') {
      this.url = await waitFor(() => /dsh web: (http\S+)\s/.exec(this.output.slice(printed))?.[1])
    }
  }

  /** `dsh --profile headless <task>`, from boot to exit, as a process of its own. */
  async oneShot(task: string): Promise<{ stdout: string; stderr: string; exitCode: number | undefined }> {
    const { exited, ready } = await this.#launch(task)
    ready.catch(() => {})
    const { stdout, stderr, exitCode } = await exited
    return { stdout, stderr, exitCode }
  }

  /** Shuts down cleanly. The home stays until the run ends. */
  stop(): Promise<void> {
    return this.#end('SIGTERM')
  }

  kill(): Promise<void> {
    return this.#end('SIGKILL')
  }

  /** Starts a process of its own on this home, and kills it after that long, ready or not. */
  async killWhileBooting(afterMs: number): Promise<void> {
    const { child, exited, ready } = await this.#launch()
    ready.catch(() => {})
    setTimeout(() => child.kill('SIGKILL'), afterMs)
    await exited
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.stop()
  }

  async #end(signal: NodeJS.Signals): Promise<void> {
    const running = this.#running
    this.#running = undefined
    running?.child.kill(signal)
    await running?.exited
  }

  #launch(task?: string) {
    return launch({
      home: this.#home,
      model: this.model,
      options: { ...this.#options, cwd: this.cwd },
      clockOffset: this.#clockOffset,
      task,
      print: (text) => {
        this.output += text
      },
      approve: async (question) => {
        this.approvals.push(question)
        return typeof this.approval === 'function' ? this.approval() : this.approval
      },
    })
  }
}

/** Installs, but does not boot: for `oneShot`, or to arrange the home first and then `restart`. */
export async function prepare(options: Options = {}): Promise<Dsh> {
  const home = new Home(options)
  await home.prepare(options)
  return new Dsh(home, options)
}

export async function start(options: Options = {}): Promise<Dsh> {
  const dsh = await prepare(options)
  await dsh.restart()
  return dsh
}
