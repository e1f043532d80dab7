// The tool that closes, moves or reschedules a memory when the user says so.
import { defineTool, type ToolDefinition } from '@deepseek-ai/dsh-tools'
import { close, movedTo, revise } from '../manage/saving.ts'
import { keyOf, textOf } from '../recall/label.ts'
import { readDue } from '../reminders/dates.ts'
import { formatDue } from '../reminders/due.ts'
import { isObservation } from '../store/memory.ts'
import { SCOPES } from '../store/scope.ts'
import {
  DECLINED,
  describeStanding,
  memoryNamed,
  noteShown,
  situationOf,
  TEXT_OUTPUT,
  type ToolContext,
} from './common.ts'
import { usersWords } from './consent.ts'

export function updateTool({ runtime, name }: ToolContext): ToolDefinition {
  return defineTool({
    name,
    description:
      "On the user's word, close a reminder (done or unwanted), or change a memory's scope or date.",
    parameters: {
      id: { type: 'string', required: true },
      quote: { type: 'string', required: true, description: "The user's exact words." },
      done: { type: 'boolean' },
      scope: { type: 'string', enum: SCOPES },
      due: { type: 'string' },
    },
    output: TEXT_OUTPUT,
    async execute({ id, quote, done, scope, due: when }, execution) {
      const situation = situationOf(runtime, execution)
      const { session, turn } = situation
      const memory = await memoryNamed(runtime, situation, id)
      if (!done && !scope && !when) throw new Error('Give done, scope or due.')
      if (scope && isObservation(memory))
        throw new Error(
          `An observation stays in its workspace until the user runs /persona approve ${memory.id}`,
        )
      const due = when ? await readDue(when, situation) : undefined
      const changes = { ...(scope && movedTo(scope, session)), ...(due && { due }) }

      if (!usersWords(runtime.state, situation, quote).quote) {
        const change = done ? 'done' : [scope, due && `due ${formatDue(due)}`].filter(Boolean).join(', ')
        const approval = await runtime.state.askApproval(
          execution,
          `Mark this as ${change}: ${JSON.stringify(textOf(memory))}`,
        )
        if (approval === 'declined' || approval === 'cancelled') return DECLINED
        if (approval === 'unavailable') return 'Nothing changed: the user did not type that quote.'
      }

      if (done) return close(runtime, memory.id).then(() => `Closed ${keyOf(memory)}.`)
      const source = { how: 'tool', session: session.id, turn } as const
      const { memory: revised } = await revise(runtime, memory.id, () => ({ ...changes, source }))
      noteShown(runtime, session.id, [keyOf(revised)])
      return `Changed. It is ${keyOf(revised)} from here on, ${describeStanding(revised)}.`
    },
  })
}
