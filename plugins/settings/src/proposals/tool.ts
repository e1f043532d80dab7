import { defineTool, type ToolExecution } from '@deepseek-ai/dsh-tools'
import { getField, ownLanguage, sameValue } from '@persona-core/schema'
import { maskSecrets } from '@persona-core/secrets'
import { supportedLanguage } from '@persona-core/text'
import { inLanguage } from '@persona-core/text/messages'
import type { PersonaState } from 'dsh-persona-core-state'
import * as v from 'valibot'
import { Assignment, assignedValue, toChanges } from '../editing/assignment.ts'
import { describeChange, isAboutUser } from '../editing/describe.ts'
import { editingMessages } from '../languages/editing-messages.ts'
import type { Proposals } from './pending.ts'

export const TOOL = 'persona_update'

const WAITING = 'Not applied yet. Tell the user to run /persona confirm, or to confirm it in Settings.'

export function personaUpdateTool(state: PersonaState, proposals: Proposals) {
  async function update(assignment: Assignment, execution: ToolExecution): Promise<string> {
    const situation = execution.agent && state.situation(execution.agent.session.id)
    if (!situation) throw new Error('The persona cannot be changed from here.')
    // Nothing is saved without the user's approval, so only the workspace's own mark can forbid it.
    if (state.policy.refusal({ use: 'learn', what: {}, from: situation, asked: true }) === 'confidential') {
      throw new Error(
        'Nothing from a confidential workspace is saved to the persona. The user can run /persona set.',
      )
    }

    const persona = state.persona.current()
    const { key } = assignment
    const change = { key, before: getField(persona, key), after: assignedValue(persona, assignment) }
    if (sameValue(change.before, change.after)) return 'It is already so.'

    // The user must see in full what they approve, so a change to their details waits while those are private.
    const mayShow = state.policy.allows({ use: 'tell', what: { personal: isAboutUser(key) }, in: situation })
    const question = inLanguage(supportedLanguage(ownLanguage(persona)) ?? 'en', () =>
      editingMessages().approve(describeChange(change, Infinity)),
    )
    const outcome = mayShow ? await state.askApproval(execution, question) : 'unavailable'
    if (outcome === 'cancelled') return 'Cancelled. Nothing changed.'
    if (outcome === 'unavailable')
      return proposals.keepForLater(assignment, situation.session.workspace).then(() => WAITING)
    await proposals.dropAnswered(assignment)
    if (outcome !== 'allowed') return 'The user declined. Nothing changed.'
    await state.persona.edit('tool', (latest) => toChanges(latest, [assignment]))
    return 'Saved.'
  }

  return defineTool({
    name: TOOL,
    description:
      'Change your persona for good when the user asks ("call me Kenji", "be more concise"). They approve it first.',
    parameters: {
      key: {
        type: 'string',
        required: true,
        description:
          'user.name, reply.length (short|medium|long), reply.emoji, voice.politeness, instructions...',
      },
      value: { type: 'string', required: true },
      add: { type: 'boolean', description: 'Append to a list or text' },
    },
    output: { schema: { type: 'string' }, render: (_args, text) => [{ type: 'text', text }] },
    execute: (args, execution) =>
      update(v.parse(Assignment, { ...args, value: maskSecrets(args.value) }), execution),
  })
}
