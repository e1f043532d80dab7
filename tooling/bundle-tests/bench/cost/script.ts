// The cost script, script.yaml, and the meaning of its keys.
import { readFileSync } from 'node:fs'
import { parse } from 'yaml'

export const TIME_ZONE = 'Asia/Tokyo'
const UTC_OFFSET = '+09:00'

/** `replaces` is a part of the text of the memory that this one makes untrue. */
export type Note = readonly [kind: string, text: string, keywords: string, replaces?: string]

export interface Exchange {
  readonly say: string
  readonly reply: string
  /** Minutes since the turn before; two if left out. */
  readonly after?: number
  /** How many tool steps come before the reply. */
  readonly tools?: number
  /** She first searches her memory for this. */
  readonly recalls?: string
  /** What a good background model would note of this turn. */
  readonly notes?: readonly Note[]
  /** A part of the text of the thread or plan that it would find to be over. */
  readonly resolves?: string
  /** What it would find that she decided about herself. */
  readonly decides?: readonly [text: string, keywords: string]
}

/** A `command` edits the persona, and so may move the prefix. */
export type Step = Exchange | { pin: string } | { command: string } | { compact: true }

/** One session. */
export interface ScriptedSession {
  readonly start: string
  readonly workspace: string
  /** dsh was shut down since the session before. */
  readonly restart?: boolean
  readonly steps: readonly Step[]
}

export const SCRIPT: readonly ScriptedSession[] = parse(
  readFileSync(new URL('script.yaml', import.meta.url), 'utf8'),
)
export const EXCHANGES = SCRIPT.flatMap(({ steps }) => steps.filter((step) => 'say' in step))

export const startOf = ({ start }: ScriptedSession) => Date.parse(`${start.replace(' ', 'T')}${UTC_OFFSET}`)
export const FIRST_DAY = Math.min(...SCRIPT.map(startOf))
