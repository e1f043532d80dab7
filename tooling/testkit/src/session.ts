import type { Driver } from './driver/controls.ts'
import type { Request, TurnRecord } from './driver/protocol.ts'
import type { Model, Script } from './model.ts'

export interface Turn extends TurnRecord {
  /** One for each step. */
  readonly requests: readonly Request[]
  /** The first of them. */
  readonly request: Request
  /** From the message to that request, inside the host. */
  readonly latencyMs: number
}

interface Replies {
  /** The model's answer, or one for each step; later steps go to `dsh.model.conversation`. */
  readonly reply?: Script | readonly Script[]
}

/** What a session needs of the dsh that it is open in. */
interface SessionHost {
  readonly host: Driver
  readonly model: Model
}

export class Session {
  readonly id: string
  readonly #dsh: SessionHost

  constructor(dsh: SessionHost, id: string) {
    this.#dsh = dsh
    this.id = id
  }

  /** Types a message, and waits until the agent is idle. */
  say(text: string, { timeZone, reply }: Replies & { timeZone?: string } = {}): Promise<Turn> {
    return this.#turn(() => this.#dsh.host.say(this.id, text, { clientTimeZone: timeZone }), reply)
  }

  /** Types a message into the running turn. Call it from a script, to be sure that the turn is running. */
  steer(text: string): Promise<void> {
    return this.#dsh.host.steer(this.id, text)
  }

  cancel(): Promise<void> {
    return this.#dsh.host.cancel(this.id)
  }

  /** One round of the host's goal driver: a turn with no human text. */
  goalRound(objective: string, { reply }: Replies = {}): Promise<Turn> {
    return this.#turn(() => this.#dsh.host.goalRound(this.id, objective), reply)
  }

  /** Runs a subagent to its end, answered by `dsh.model.conversation`, and returns its turn. */
  subagent(kind: 'spawn' | 'fork', prompt: string): Promise<Turn> {
    return this.#turn(() => this.#dsh.host.subagent(this.id, kind, prompt))
  }

  /** Runs a slash command, and gives its text whether it succeeded or not. */
  async command(line: string): Promise<string> {
    return (await this.tryCommand(line)).text
  }

  tryCommand(line: string): Promise<{ ok: boolean; text: string }> {
    return this.#dsh.host.command(this.id, line)
  }

  /** `/persona status --json`, parsed. */
  async status() {
    return JSON.parse(await this.command('/persona status --json'))
  }

  /** The host refuses unless the history is longer than its summary would be. */
  async compact(): Promise<void> {
    const { ok, text } = await this.tryCommand('/compact')
    if (!ok || !text.startsWith('Compacted')) throw new Error(`/compact: ${text}`)
  }

  /** As the Web UI forks a session. */
  async fork(): Promise<Session> {
    return new Session(this.#dsh, await this.#dsh.host.fork(this.id))
  }

  /** The session's log. */
  events() {
    return this.#dsh.host.events(this.id)
  }

  close(): Promise<void> {
    return this.#dsh.host.close(this.id)
  }

  async #turn(run: () => Promise<TurnRecord>, reply: Replies['reply'] = []): Promise<Turn> {
    const { model } = this.#dsh
    const before = model.requests.length
    const replies = [reply].flat()
    if (replies.length) model.queued.set(this.id, replies)
    const record = await run().finally(() => replies.length && model.queued.delete(this.id))
    const requests = model.requests
      .slice(before)
      .filter(({ kind, sessionId }) => kind === 'conversation' && sessionId === record.sessionId)
    const [request] = requests
    if (!request) throw new Error(`The turn never reached the model: ${JSON.stringify(record.events.at(-1))}`)
    return { ...record, requests, request, latencyMs: request.at - record.sentAt }
  }
}
