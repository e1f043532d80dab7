import type { FieldChange } from '@persona-core/schema'
import type { Action, PersonaSnapshots, PersonaState } from 'dsh-persona-core-state'
import * as v from 'valibot'
import { editingMessages } from '../languages/editing-messages.ts'
import { describeChanges, visibleChanges } from './describe.ts'
import { nameUpTo } from './inputs.ts'

const Named = v.object({ name: nameUpTo(80) })
type Named = v.InferOutput<typeof Named>
export type Snapshots = ReturnType<PersonaSnapshots['list']>

const format = (snapshots: Snapshots) =>
  snapshots.map(({ name, at }) => `${name} (${new Date(at).toISOString().slice(0, 10)})`).join('\n') ||
  editingMessages().noSnapshots

const named = <Output>(verb: 'save' | 'delete' | 'restore', format: (output: Output) => string) => ({
  name: `snapshot ${verb}`,
  arguments: '<name>',
  get summary() {
    return editingMessages().summaries[verb]
  },
  parse: (name: string) => ({ name }),
  format,
})

export function snapshotActions({ persona: { snapshots }, policy }: PersonaState): Action[] {
  return [
    {
      name: 'snapshot.list',
      input: v.object({}),
      run: () => snapshots.list(),
      command: {
        name: 'snapshot',
        get summary() {
          return editingMessages().summaries.snapshots
        },
        format,
      },
    } satisfies Action<object, Snapshots>,
    {
      name: 'snapshot.save',
      input: Named,
      run: ({ name }) => snapshots.save(name).then(() => snapshots.list()),
      command: named('save', format),
    } satisfies Action<Named, Snapshots>,
    {
      name: 'snapshot.delete',
      input: Named,
      run: ({ name }) => snapshots.remove(name).then(() => snapshots.list()),
      command: named('delete', format),
    } satisfies Action<Named, Snapshots>,
    {
      name: 'snapshot.restore',
      input: Named,
      run: async ({ name }, caller) =>
        visibleChanges((await snapshots.restore(caller.source, name)).changes, policy, caller),
      command: named('restore', describeChanges),
    } satisfies Action<Named, readonly FieldChange[]>,
  ]
}
