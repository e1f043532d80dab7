import type { FieldChange } from '@persona-core/schema'
import { LANGUAGES } from '@persona-core/text'
import type { Action, PersonaRevision, PersonaState } from 'dsh-persona-core-state'
import * as v from 'valibot'
import { Assignment, parseAssignment, toChanges } from './assignment.ts'
import { describeChange, describeChanges, visibleChanges } from './describe.ts'

// What `/persona history` prints, so that it fits a screen. The page shows all of it.
const LISTED_REVISIONS = 15
const LISTED_FIELDS = 5

const Undo = v.object({ id: v.optional(v.number('must be a number from /persona history')) })
const Reset = v.object({
  language: v.optional(v.picklist(LANGUAGES, `must be one of ${LANGUAGES.join(', ')}`)),
})

function describeRevision({ id, at, source, kind, undoes, undone, changes }: PersonaRevision): string {
  const when = `${new Date(at).toISOString().slice(0, 16).replace('T', ' ')} UTC`
  const what = [source, kind === 'undo' ? `undo of #${undoes}` : kind !== 'edit' && kind, undone && 'undone']
  const more = changes.length - LISTED_FIELDS
  return [
    `#${id} ${when} (${what.filter(Boolean).join(', ')})`,
    ...changes.slice(0, LISTED_FIELDS).map((change) => describeChange(change)),
    ...(more > 0 ? [`and ${more} more`] : []),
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
        summary: 'Change one field of persona.yaml; += adds to it, and no value removes it',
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
        summary: 'The latest changes to the persona',
        format: (revisions) =>
          revisions.slice(0, LISTED_REVISIONS).map(describeRevision).join('\n') || 'No changes yet.',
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
        summary: 'Take back the latest change to the persona, or one from the history',
        parse: (rest) => ({ id: rest ? Number(rest.normalize('NFKC').replace('#', '')) : undefined }),
        format: (changes) => `Undone.\n${describeChanges(changes)}`,
      },
    } satisfies Action<v.InferOutput<typeof Undo>, readonly FieldChange[]>,
    {
      name: 'persona.reset',
      input: Reset,
      run: async ({ language }, { source }) => ({ setAside: (await file.reset(source, language)).setAside }),
      command: {
        name: 'reset',
        arguments: '[ja|en|zh]',
        summary: 'Go back to the default persona; memories stay',
        parse: (rest) => ({ language: rest || undefined }),
        format: ({ setAside }) =>
          `She is the default persona again. ${setAside ? `The invalid file was kept as ${setAside}.` : '/persona undo takes that back.'}`,
      },
    } satisfies Action<v.InferOutput<typeof Reset>, { setAside?: string }>,
  ]
}
