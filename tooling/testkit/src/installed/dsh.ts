import { isDeepStrictEqual } from 'node:util'
import { Dsh, type Run } from '../dsh.ts'
import { Home, type Row } from '../home.ts'
import type { Options } from '../options.ts'
import { waitFor } from '../wait.ts'
import { launch } from './launch.ts'
import { installProfile, writePatch } from './profile.ts'

interface ProcessRun extends Run {
  readonly pid: number | undefined
  stop(signal?: NodeJS.Signals): Promise<void>
}

/** dsh 0.2 reads the patch only after two seconds without a change, so it must not be rewritten sooner. */
const PATCH_REWRITE_MS = 6000

/** A dsh process of its own, with our packed tarballs installed. */
export class InstalledDsh extends Dsh<ProcessRun> {
  readonly #options: Options

  constructor(home: Home, options: Options) {
    super(home, options)
    this.#options = options
  }

  get pid(): number | undefined {
    return this.run?.pid
  }

  async setRow(name: string, row: Row): Promise<void> {
    const id = this.files.setRow(name, row)
    const applied = async () => {
      const { running, config } = await this.host.row(id)
      const switched = row.disabled === undefined || running !== row.disabled
      return switched && (!row.config || isDeepStrictEqual(config, row.config))
    }
    // Just after boot the host may not be watching the file yet, so the write is repeated.
    await waitFor(async () => {
      await writePatch(this.files)
      return !this.run || waitFor(applied, PATCH_REWRITE_MS)
    })
  }

  /** `dsh --profile headless <task>`, from boot to exit, as a process of its own. */
  async oneShot(task: string): Promise<{ stdout: string; stderr: string; exitCode: number | undefined }> {
    const { exited } = await this.#launch(task)
    const { stdout, stderr, exitCode } = await exited
    return { stdout, stderr, exitCode }
  }

  async kill(): Promise<void> {
    const { run } = this
    this.run = undefined
    await run?.stop('SIGKILL')
  }

  /** Starts a process of its own on this home, and kills it after that long, ready or not. */
  async killWhileBooting(afterMs: number): Promise<void> {
    const { child, exited } = await this.#launch()
    setTimeout(() => child.kill('SIGKILL'), afterMs)
    await exited
  }

  protected async boot(): Promise<ProcessRun> {
    const printed = this.output.length
    const { child, exited, ready } = await this.#launch()
    const ended = exited.then(
      ({ all, exitCode, signal }) => new Error(`dsh ended (${signal ?? exitCode}):\n${all}`),
    )
    const { driver } = await Promise.race([ready, ended.then((error) => Promise.reject(error))])
    ended.then((error) => driver.$close(error))
    const findUrl = () => /dsh web: (http\S+)\s/.exec(this.output.slice(printed))?.[1]
    return {
      driver,
      pid: child.pid,
      url: this.#options.profile === 'web' ? await waitFor(findUrl) : '',
      async stop(signal = 'SIGTERM') {
        child.kill(signal)
        await exited
      },
    }
  }

  async #launch(task?: string) {
    const { child, exited, connected } = await launch({
      home: this.files,
      options: { ...this.#options, cwd: this.cwd },
      clockOffset: this.clockOffset,
      task,
    })
    child.all.setEncoding('utf8').on('data', (text) => {
      this.output += text
    })
    return { child, exited, ready: connected.then((socket) => this.answerDriver(socket)) }
  }
}

/** Installs, but does not boot: for `oneShot`, or to arrange the home first and then `restart`. */
export async function prepare(options: Options = {}): Promise<InstalledDsh> {
  const home = new Home(options.home, options.profile ?? 'headless')
  await installProfile(home, options)
  await home.arrange(options)
  if (home.patch.length) await writePatch(home)
  return new InstalledDsh(home, options)
}

export async function start(options: Options = {}): Promise<InstalledDsh> {
  const dsh = await prepare(options)
  await dsh.restart()
  return dsh
}
