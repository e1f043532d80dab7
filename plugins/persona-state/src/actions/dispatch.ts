import { describeIssue, OWN_MESSAGES_ONLY } from '@persona-core/text/issues'
import * as v from 'valibot'
import type { Action, Caller, Layer, Policy } from '../contract/index.ts'
import { commandMessages } from '../languages/command-messages.ts'
import { formatHelp, usageOf } from './help.ts'

/** Room for a whole persona file as an argument. */
const MAX_LINE = 100_000
/** A schema's own message may repeat the input, which can be a whole file. */
const MAX_ERROR = 300
const REVEAL_FLAG = /(?:^|\s)--reveal$/

/** Validates the input and runs the action. Whatever it throws is fit to show to the user. */
export async function perform(
  action: Action,
  input: unknown,
  caller: Caller,
  policy: Policy,
): Promise<unknown> {
  if (!policy.allows({ use: 'show', what: { personal: action.personal }, to: caller }))
    throw new Error(commandMessages().hidden)
  const parsed = v.safeParse(action.input, input ?? {}, OWN_MESSAGES_ONLY)
  if (parsed.success) return action.run(parsed.output, caller)
  throw new Error(describeIssue(parsed.issues[0]).slice(0, MAX_ERROR))
}

/** Answers what follows `/persona`. */
export async function runCommand(
  layers: readonly Layer[],
  rawLine: string,
  caller: Caller,
  policy: Policy,
): Promise<string> {
  if (rawLine.length > MAX_LINE) throw new Error(commandMessages().tooLong(MAX_LINE))
  const revealed = REVEAL_FLAG.test(rawLine.trim())
  const line = rawLine.trim().replace(REVEAL_FLAG, '').trim() || 'status'
  if (/^(?:help|--help|-h)(?:\s|$)/i.test(line)) return formatHelp(layers)

  const [match] = layers
    .flatMap(({ actions = [] }) => actions)
    .flatMap((action) => {
      const { command } = action
      const words =
        command && new RegExp(`^${command.name.replaceAll(' ', '\\s+')}(?:\\s+|$)`, 'i').exec(line)
      return words ? [{ action, command, rest: line.slice(words[0].length) }] : []
    })
    .sort((a, b) => a.rest.length - b.rest.length)
  // The line is not repeated: dsh logs this answer, and the line may hold what was meant to stay out of the log.
  if (!match) throw new Error(`${commandMessages().noSuchCommand}\n\n${formatHelp(layers)}`)

  const { action, command, rest } = match
  if (rest && !command.parse) throw new Error(commandMessages().usage(usageOf(command)))
  return command.format(await perform(action, command.parse?.(rest), { ...caller, revealed }, policy))
}
