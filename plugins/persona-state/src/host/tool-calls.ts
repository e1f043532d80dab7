import type { ContentBlock } from '@deepseek-ai/dsh-llm'
import type { SessionEvent } from '@deepseek-ai/dsh-session'
import { maskSecrets } from '@persona-core/secrets'
import { headAndTail } from '@persona-core/text'
import type { ToolCall } from '../contract/index.ts'

// Reads what tools ran from the events of a turn, in the shapes of both hosts.

/** A long piece of work ends in the calls that succeeded, so the latest are the ones kept. */
const KEPT_CALLS = 200
/** Room for a long shell command, but not for a file that is being written. */
const MAX_ARGUMENT = 2000
/** The two ends of an output hold its heading and its error. */
const MAX_RESULT = 1000

/** A call made by a program in code mode, as 0.1 and 0.2 name it. */
const NESTED_EVENTS: readonly string[] = ['tool/code-dispatch', 'tool/ptc-dispatch']
/** dsh's shell tools do not count a failed command as an error. They end its output with one of these. */
const FAILED_COMMAND = /\[(?:exit code: (?!0\])-?\d+|killed by signal: \w+|timed out after \d+ms)\]\s*$/

interface Outcome {
  readonly content: readonly ContentBlock[]
  readonly isError?: boolean
}
/** A whole message in 0.2, and the one block of a message in 0.1. */
interface Result extends Outcome {
  readonly toolCallId: string
}
interface NestedCall extends Outcome {
  readonly rootCallId: string
  readonly name: string
  readonly arguments: unknown
}

const nestedCallOf = (event: SessionEvent) =>
  NESTED_EVENTS.includes(event.type) ? (event.data as unknown as NestedCall) : undefined

/** Masks a wider piece than it keeps, so that a secret is not cut in two before it is recognised. */
const excerpt = (text: string, limit: number) => headAndTail(maskSecrets(headAndTail(text, 4 * limit)), limit)

function boundedValue(value: unknown): unknown {
  if (typeof value === 'string') return excerpt(value, MAX_ARGUMENT)
  const json = JSON.stringify(value ?? null)
  const bounded = excerpt(json, MAX_ARGUMENT)
  return bounded === json ? JSON.parse(json) : bounded
}

/** A model may write arguments that are not JSON. dsh then fails the call, which is worth knowing. */
function argumentsOf(given: unknown): ToolCall['arguments'] {
  try {
    const entries = Object.entries(typeof given === 'string' ? JSON.parse(given) : given)
    return Object.fromEntries(entries.map(([key, value]) => [key, boundedValue(value)]))
  } catch {
    return {}
  }
}

interface LoggedCall {
  readonly name: string
  readonly arguments: unknown
  readonly nested: boolean
  readonly outcome?: Outcome
}

const textOf = (outcome: Outcome | undefined) =>
  outcome?.content.flatMap((block) => (block.type === 'text' ? [block.text] : [])).join('\n') ?? ''

function toToolCall({ name, arguments: given, nested, outcome }: LoggedCall): ToolCall {
  const result = excerpt(textOf(outcome), MAX_RESULT)
  const ok = outcome !== undefined && !outcome.isError && !FAILED_COMMAND.test(result)
  return { name, arguments: argumentsOf(given), ok, result, nested, author: 'outside' }
}

function loggedCallsIn(events: readonly SessionEvent[]): LoggedCall[] {
  const running = new Map<string, LoggedCall>()
  const ended: LoggedCall[] = []
  for (const event of events) {
    const nested = nestedCallOf(event)
    if (nested) ended.push({ ...nested, nested: true, outcome: nested })
    if (event.type === 'tool/call') running.set(event.data.callId, { ...event.data, nested: false })
    if (event.type !== 'tool/result') continue
    const { message } = event.data
    const result = ('toolCallId' in message ? message : message.content[0]) as Result
    const call = running.get(result.toolCallId)
    if (call) ended.push({ ...call, outcome: result })
    running.delete(result.toolCallId)
  }
  return [...ended, ...running.values()]
}

export const toolCallsIn = (events: readonly SessionEvent[]): ToolCall[] =>
  loggedCallsIn(events).slice(-KEPT_CALLS).map(toToolCall)

/** The whole answers of some tools. */
export function toolResultsIn(events: readonly SessionEvent[], names: readonly string[]) {
  return loggedCallsIn(events)
    .filter(({ name }) => names.includes(name))
    .map(({ name, outcome }) => ({ name, text: textOf(outcome) }))
}

/** The names of the tools that were used. A program of code mode stands for the tools that it called. */
export function toolNamesIn(events: readonly SessionEvent[]): string[] {
  const nested = events.flatMap((event) => nestedCallOf(event) ?? [])
  const programs = new Set(nested.map(({ rootCallId }) => rootCallId))
  const direct = events.flatMap((event) =>
    event.type === 'tool/call' && !programs.has(event.data.callId) ? [event.data] : [],
  )
  return [...direct, ...nested].map(({ name }) => name)
}
