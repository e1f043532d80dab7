import * as v from 'valibot'
import type { Action, Caller, Policy } from '../contract/index.ts'

/** Room for a whole persona file as an argument. */
const MAX_LINE = 100_000
const REVEAL_FLAG = /(?:^|\s)--reveal$/
const HIDDEN = 'This is personal, and discreet mode is on. To see it all the same, add --reveal.'

/** Validates the input and runs the action. Whatever it throws is fit to show to the user. */
export async function perform(
  action: Action,
  input: unknown,
  caller: Caller,
  policy: Policy,
): Promise<unknown> {
  if (!policy.allows({ use: 'show', what: { personal: action.personal }, to: caller }))
    throw new Error(HIDDEN)
  const parsed = v.safeParse(action.input, input ?? {}, { abortEarly: true })
  if (parsed.success) return action.run(parsed.output, caller)
  const [issue] = parsed.issues
  throw new Error([v.getDotPath(issue), issue.message.slice(0, 300)].filter(Boolean).join(': '))
}

function usageOf({ name, arguments: rest }: NonNullable<Action['command']>): string {
  return ['/persona', name, rest].filter(Boolean).join(' ')
}

function help(actions: readonly Action[]): string {
  const commands = actions.flatMap(({ command }) => command ?? [])
  return [
    ...commands.map((command) => `${usageOf(command)}: ${command.summary}`),
    '/persona help: This list',
  ].join('\n')
}

/** Answers what follows `/persona`. */
export async function runCommand(
  actions: readonly Action[],
  rawLine: string,
  caller: Caller,
  policy: Policy,
): Promise<string> {
  if (rawLine.length > MAX_LINE) throw new Error(`A command may be at most ${MAX_LINE} characters long.`)
  const revealed = REVEAL_FLAG.test(rawLine.trim())
  const line = rawLine.trim().replace(REVEAL_FLAG, '').trim() || 'status'
  if (/^(?:help|--help|-h)(?:\s|$)/i.test(line)) return help(actions)

  const [match] = actions
    .flatMap((action) => {
      const { command } = action
      const words =
        command && new RegExp(`^${command.name.replaceAll(' ', '\\s+')}(?:\\s+|$)`, 'i').exec(line)
      return words ? [{ action, command, rest: line.slice(words[0].length) }] : []
    })
    .sort((a, b) => a.rest.length - b.rest.length)
  // The line is not repeated: dsh logs this answer, and the line may hold what was meant to stay out of the log.
  if (!match) throw new Error(`There is no such subcommand with the layers that are on.\n${help(actions)}`)

  const { action, command, rest } = match
  if (rest && !command.parse) throw new Error(`Usage: ${usageOf(command)}`)
  return command.format(await perform(action, command.parse?.(rest), { ...caller, revealed }, policy))
}
