import { appendFileSync, existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { type Dsh, type Options, type Session, scratchDir } from '@persona-core/testkit'
import { stringify } from 'yaml'
import { defaultPersona } from './default-persona.ts'
import type { Provider } from './provider.ts'

export type Arm = 'bare' | 'bundle'
/** By measure, then by arm. */
export type Tally = Record<string, Partial<Record<Arm, { count: number; total: number }>>>

/** Nobody watches these runs, so the model gets no shell, files or web. A host ignores the rows that it lacks. */
const TOOLS = `bash pwsh jobs fs fs-search todo goal ralph str-replace-editor web workflow plugin-manager
  working-directory subagent subagent-control subagent-list-agents subagent-fork subagent-report`
const ROWS_OFF = [
  ...TOOLS.split(/\s+/).map((tool) => `tool-${tool}`),
  ...['plan-mode', 'mcp-resources', 'session-title-llm'],
].map((id) => ({ id, disabled: true }))

const sourceOf = (plugin: string) => readFileSync(join(import.meta.dirname, plugin), 'utf8')

/** What all the trials of a run share. */
export interface Setup {
  readonly provider: Provider
  readonly notesFirst: boolean
  start(options: Options): Promise<Dsh>
}

export interface HostSetting extends Pick<Options, 'files'> {
  /** By default the English starter, without the outline that would have her past written in every new home. */
  readonly persona?: object
  /** Allow background calls. */
  readonly background?: boolean
  readonly memory?: object
  /** Offer a shell that runs nothing, and dsh's tool that loads skills. */
  readonly simulatedShell?: boolean
}

export function linesOf<T>(file: string): T[] {
  const text = existsSync(file) ? readFileSync(file, 'utf8') : ''
  // What follows the last line break is still being written.
  return text
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line))
}

/** One scenario on one arm: it boots the hosts, keeps the transcript and counts the verdicts. */
export class Trial {
  readonly arm: Arm
  readonly #setup: Setup
  readonly #tally: Tally
  readonly #transcript: string
  readonly #answersFile = join(scratchDir(), 'answers.jsonl')
  #answersNoted = 0

  constructor(arm: Arm, setup: Setup, tally: Tally, transcript: string) {
    this.arm = arm
    this.#setup = setup
    this.#tally = tally
    this.#transcript = transcript
  }

  /** A dsh in a new home, on a Monday afternoon. */
  boot({
    persona = { ...defaultPersona('en'), wound: undefined },
    background,
    memory,
    files,
    simulatedShell,
  }: HostSetting = {}): Promise<Dsh> {
    const { route, patch, env } = this.#setup.provider
    const state = {
      timeZone: 'UTC',
      notesFirst: this.#setup.notesFirst,
      // A model on this machine takes the processor from the layers, and may itself be slow.
      deadlineMs: 5000,
      background: background ? { timeoutMs: 180_000 } : { dailyTokens: 0 },
    }
    return this.#setup.start({
      route,
      patch: [...patch, ...ROWS_OFF, { id: 'tool-skill', disabled: !simulatedShell }],
      env: { ...env, LIVE_ANSWERS_FILE: this.#answersFile },
      plugins: {
        live: sourceOf('plugin.mjs'),
        ...(simulatedShell && { shell: sourceOf('simulated-shell.mjs') }),
      },
      now: '2027-03-01T14:00:00Z',
      ...(this.arm === 'bundle' && {
        bundle: true,
        persona: stringify(persona),
        files,
        config: { state, memory: memory ?? {} },
      }),
    })
  }

  /** The reply as the user sees it. A provider's failure is no verdict on anybody, and ends the run. */
  async say(session: Session, text: string): Promise<string> {
    const { reply, cues, outcome, events } = await session.say(text)
    this.note('user', text)
    if (cues) this.note('notes', cues)
    this.note('reply', reply)
    if (outcome === 'error') throw new Error(`The provider failed: ${JSON.stringify(events.at(-1)?.data)}`)
    return reply
  }

  note(label: string, text: string): void {
    appendFileSync(this.#transcript, `${label.padEnd(9)}${text.replaceAll('\n', `\n${' '.repeat(9)}`)}\n`)
  }

  /** Copies the background answers that have come since the last time into the transcript. */
  noteAnswers(): void {
    const answers = linesOf<{ text: string }>(this.#answersFile)
    for (const { text } of answers.slice(this.#answersNoted)) this.note('answer', text)
    this.#answersNoted = answers.length
  }

  count(measure: string, holds: boolean, remark = ''): void {
    const { count, total } = this.#tally[measure]?.[this.arm] ?? { count: 0, total: 0 }
    this.#tally[measure] = {
      ...this.#tally[measure],
      [this.arm]: { count: count + +holds, total: total + 1 },
    }
    this.note('verdict', `${measure}: ${holds ? 'yes' : 'no'}${remark && ` (${remark})`}\n`)
  }

  /** Counts a pass if there is no fault. */
  judge(measure: string, faults: readonly string[]): void {
    this.count(measure, faults.length === 0, faults.join(', '))
  }
}
