import { diffFields, type FieldChange } from '@persona-core/schema'
import { parsePersona } from '@persona-core/schema/file'
import { LANGUAGES } from '@persona-core/text'
import type { Action, PersonaRevision, PersonaState } from 'dsh-persona-core-state'
import * as v from 'valibot'
import { editingMessages } from '../languages/editing-messages.ts'
import { Assignment, parseAssignment, toChanges } from './assignment.ts'
import { describeChange, describeChanges, visibleChanges } from './describe.ts'
import { LanguageChoice } from './inputs.ts'

// What `/persona history` prints, so that it fits a screen. The page shows all of it.
const LISTED_REVISIONS = 15
const LISTED_FIELDS = 5

const Undo = v.object({ id: v.optional(v.number(() => editingMessages().notAChange)) })
const Reset = v.object({ language: v.optional(LanguageChoice) })

function describeRevision({ id, at, source, kind, undoes, undone, changes }: PersonaRevision): string {
  const when = `${new Date(at).toISOString().slice(0, 16).replace('T', ' ')} UTC`
  const messages = editingMessages()
  const what = [
    messages.sources[source],
    undoes !== undefined && messages.undoOf(undoes),
    (kind === 'reset' || kind === 'restore') && messages.kinds[kind],
    undone && messages.wasUndone,
  ]
  const more = changes.length - LISTED_FIELDS
  return [
    `#${id} ${when} (${what.filter(Boolean).join(', ')})`,
    ...changes.slice(0, LISTED_FIELDS).map((change) => describeChange(change)),
    ...(more > 0 ? [messages.more(more)] : []),
  ].join('\n  ')
}

/** Changing one field, and going back. */
export function changeActions({ persona: file, policy }: PersonaState): Action[] {
  return [
    {
      name: 'persona.set',
      input: Assignment,
      run: async (assignment, caller) => {
        const { changes } = await file.edit(caller.source, (persona) => toChanges(persona, [assignment]))
        return visibleChanges(changes, policy, caller)
      },
      command: {
        name: 'set',
        arguments: '<key>=<value>',
        get summary() {
          return editingMessages().summaries.set
        },
        parse: parseAssignment,
        format: describeChanges,
      },
    } satisfies Action<Assignment, readonly FieldChange[]>,
    {
      name: 'persona.history',
      personal: true,
      input: v.object({}),
      run: () => file.history(),
      command: {
        name: 'history',
        get summary() {
          return editingMessages().summaries.history
        },
        format: (revisions) =>
          revisions.slice(0, LISTED_REVISIONS).map(describeRevision).join('\n') ||
          editingMessages().noHistory,
      },
    } satisfies Action<object, readonly PersonaRevision[]>,
    {
      name: 'persona.undo',
      input: Undo,
      run: async ({ id }, caller) =>
        visibleChanges((await file.undo(caller.source, id)).changes, policy, caller),
      command: {
        name: 'undo',
        arguments: '[number]',
        get summary() {
          return editingMessages().summaries.undo
        },
        parse: (rest) => ({ id: rest ? Number(rest.normalize('NFKC').replace('#', '')) : undefined }),
        format: (changes) => `${editingMessages().undone}\n${describeChanges(changes)}`,
      },
    } satisfies Action<v.InferOutput<typeof Undo>, readonly FieldChange[]>,
    {
      name: 'persona.previewReset',
      personal: true,
      input: v.object({}),
      run: () => diffFields(file.current(), parsePersona(file.withCharacter()).persona),
    } satisfies Action<object, readonly FieldChange[]>,
    {
      name: 'persona.reset',
      input: Reset,
      run: async ({ language }, { source }) => ({ setAside: (await file.reset(source, language)).setAside }),
      command: {
        name: 'reset',
        arguments: `[${LANGUAGES.join('|')}]`,
        get summary() {
          return editingMessages().summaries.reset
        },
        parse: (rest) => ({ language: rest || undefined }),
        format({ setAside }) {
          const messages = editingMessages()
          return `${messages.wasReset} ${setAside ? messages.setAside(setAside) : messages.undoHint}`
        },
      },
    } satisfies Action<v.InferOutput<typeof Reset>, { setAside?: string }>,
  ]
}
