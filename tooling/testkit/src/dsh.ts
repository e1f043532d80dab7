import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Duplex } from 'node:stream'
import type { Context } from '@deepseek-ai/cordis'
import type { Controls, Driver } from './driver/controls.ts'
import {
  type ApprovalAnswer,
  type ApprovalQuestion,
  connect,
  type Request,
  type TestSide,
} from './driver/protocol.ts'
import type { Home, Row } from './home.ts'
import { Model } from './model.ts'
import type { Options } from './options.ts'
import { type ActionAnswer, postAction } from './page.ts'
import { scratchDir } from './scratch.ts'
import { Session } from './session.ts'

/** One run of a host, from boot to stop. */
export interface Run {
  readonly driver: Driver
  /** Where the Web app listens; `''` in the headless profile. */
  readonly url: string
  stop(): Promise<void>
}

/**
 * A real dsh in a home of its own, in the harness or as a process.
 * It keeps its model, clock and output across restarts.
 */
export abstract class Dsh<R extends Run = Run> {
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

  protected readonly files: Home
  protected clockOffset: number
  protected run: R | undefined

  constructor(home: Home, options: Pick<Options, 'now' | 'cwd' | 'model'>) {
    this.files = home
    this.clockOffset = options.now === undefined ? 0 : new Date(options.now).getTime() - Date.now()
    this.home = home.path
    this.dataDir = home.dataDir
    this.cwd = options.cwd ?? scratchDir('workspace')
    this.model = new Model(options.model)
  }

  /** Edits a row in the profile's patch, and waits until a running host has applied it. */
  abstract setRow(name: string, row: Row): Promise<void>

  protected abstract boot(): Promise<R>

  /** The driver inside the host. */
  get host(): Driver {
    if (!this.run) throw new Error('dsh is not running')
    return this.run.driver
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

  /** Runs an action as the settings page does. `caller` is the rest of the page's request, such as `sessionId`. */
  action(name: string, input: object = {}, caller: object = {}): Promise<ActionAnswer> {
    if (!this.url) throw new Error("A page's action needs a host with profile: 'web'.")
    const payload = { name, input, ...caller }
    return postAction(this.url, payload)
  }

  read(name: string): Promise<string> {
    return readFile(join(this.dataDir, name), 'utf8')
  }

  write(name: string, content: string | Uint8Array): Promise<void> {
    return this.files.write(name, content)
  }

  /** The host's `Date.now()`. */
  get now(): number {
    return Date.now() + this.clockOffset
  }

  async setClock(now: string | number | Date): Promise<void> {
    this.clockOffset = new Date(now).getTime() - Date.now()
    await this.run?.driver.setClockOffset(this.clockOffset)
  }

  advance({ days = 0, hours = 0, minutes = 0, seconds = 0 }): Promise<void> {
    return this.setClock(this.now + (((days * 24 + hours) * 60 + minutes) * 60 + seconds) * 1000)
  }

  /** Boots, after a clean stop if it is running. Sessions must then be resumed. */
  async restart(): Promise<void> {
    await this.stop()
    const startedAt = performance.now()
    this.run = await this.boot()
    this.bootMs = performance.now() - startedAt
    this.url = this.run.url
  }

  /** Shuts down cleanly. The home stays until the test run ends. */
  async stop(): Promise<void> {
    const { run } = this
    this.run = undefined
    await run?.stop()
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.stop()
  }

  /** Answers a host's driver for the model and for the user. Resolves once the host can be driven. */
  protected answerDriver(connection: Duplex): Promise<{ driver: Driver }> {
    const { model } = this
    const requests = new Map<number, WeakRef<Request>>()
    const record = (id: number, request: Request) => {
      requests.set(id, new WeakRef(request))
      model.requests.push(request)
    }
    return new Promise((resolve) => {
      const driver = connect<Controls, TestSide>(connection, {
        ready: () => resolve({ driver }),
        record,
        answer: (id, request) => {
          record(id, request)
          return model.answer(request)
        },
        aborted: (id) => {
          const request = requests.get(id)?.deref()
          if (request) model.aborted.push(request)
        },
        approve: async (question) => {
          this.approvals.push(question)
          return typeof this.approval === 'function' ? this.approval() : this.approval
        },
      })
    })
  }
}
