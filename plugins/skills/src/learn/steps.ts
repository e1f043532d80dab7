// Turns a turn's tool calls into the plain steps that the triggers and the checks reason about.
import type { ToolCall } from 'dsh-persona-core-state'
import { actionsIn, hidesExitCode, purposeOf, splitCommandLine, withoutEnvironment } from './shell.ts'

const SHELL_TOOLS = ['bash', 'pwsh']
const EDITING_TOOLS = ['edit', 'write', 'str_replace_editor']
const MCP_TOOL = /^mcp_/

/** What a failed command prints at the start of a line. It is consulted only when the exit code is hidden. */
const PRINTED_FAILURE =
  /^(?:\S+:? )?(?:error|fatal)[: ]|: (?:command )?not found$|^make: \*\*\*|^(?:exit|rc|status)\D{0,8}[1-9]\d*$/im

/** A call that did something, as opposed to reading or editing files. */
export interface Run {
  readonly kind: 'run'
  /** Its simple commands that act, in order. */
  readonly actions: readonly string[]
  readonly ok: boolean
}

export type Step = Run | { readonly kind: 'edit' }

export function commandLineOf({ name, arguments: input }: ToolCall): string | undefined {
  return SHELL_TOOLS.includes(name) && typeof input.command === 'string' ? input.command : undefined
}

export function succeeded(call: ToolCall): boolean {
  const line = commandLineOf(call)
  return call.ok && !(line && hidesExitCode(line) && PRINTED_FAILURE.test(call.result))
}

function stepsOfCall(call: ToolCall): Step[] {
  const ok = succeeded(call)
  if (EDITING_TOOLS.includes(call.name)) return ok ? [{ kind: 'edit' }] : []
  if (MCP_TOOL.test(call.name))
    return [{ kind: 'run', actions: [`${call.name} ${JSON.stringify(call.arguments)}`], ok }]

  const line = commandLineOf(call) ?? ''
  const steps: Step[] = []
  if (splitCommandLine(line).some(({ text }) => purposeOf(text) === 'edit')) steps.push({ kind: 'edit' })
  const actions = actionsIn(line)
  if (actions.length > 0) steps.push({ kind: 'run', actions, ok })
  return steps
}

export function stepsOf(calls: readonly ToolCall[]): Step[] {
  return calls.flatMap(stepsOfCall)
}

export const isRun = (step: Step): step is Run => step.kind === 'run'
export const isSuccess = (step: Step): step is Run => step.kind === 'run' && step.ok
export const isFailure = (step: Step): step is Run => step.kind === 'run' && !step.ok

export function programOf(action: string): string {
  return withoutEnvironment(action).split(' ')[0] ?? ''
}

/** A command's program with its subcommand or script, which stay the same while its options are corrected. */
function headOf(action: string): string {
  const [program, second = '-'] = withoutEnvironment(action).split(' ')
  return second.startsWith('-') ? `${program}` : `${program} ${second}`
}

/**
 * The commands of a failed chain that ran before the one that stopped it. `seed && test` has one exit code for both,
 * but if the work went on from `test`, which then passed, and `seed` was never tried again, `seed` had succeeded.
 */
export function passedBeforeFailure(call: ToolCall, calls: readonly ToolCall[]): string[] {
  if (succeeded(call)) return []
  const later = stepsOf(calls.slice(calls.indexOf(call) + 1))
  const isAmong = (runs: readonly Run[], action: string) =>
    runs.some(({ actions }) => actions.map(headOf).includes(headOf(action)))
  const chain = splitCommandLine(commandLineOf(call) ?? '')
  const resumed = chain.find(({ text }) => isAmong(later.filter(isRun), text))
  if (!resumed || !isAmong(later.filter(isSuccess), resumed.text)) return []
  return chain
    .slice(0, chain.indexOf(resumed))
    .flatMap(({ text, followedBy }) => (followedBy === '&&' ? [text] : []))
}

/** Every simple command that was seen to succeed. The left side of `||` may have failed, and is left out. */
export function commandsThatWorked(calls: readonly ToolCall[]): string[] {
  return calls.flatMap((call) =>
    succeeded(call)
      ? splitCommandLine(commandLineOf(call) ?? '').flatMap(({ text, followedBy }) =>
          followedBy === '||' ? [] : [text],
        )
      : passedBeforeFailure(call, calls),
  )
}
