import type { FieldChange } from '@persona-core/schema'
import type { Action, PersonaSnapshots, PersonaState } from 'dsh-persona-core-state'
import * as v from 'valibot'
import { describeChanges, visibleChanges } from './describe.ts'

const Named = v.object({ name: v.pipe(v.string(), v.trim(), v.nonEmpty('is needed'), v.maxLength(80)) })
type Named = v.InferOutput<typeof Named>
export type Snapshots = ReturnType<PersonaSnapshots['list']>

const format = (snapshots: Snapshots) =>
  snapshots.map(({ name, at }) => `${name} (${new Date(at).toISOString().slice(0, 10)})`).join('\n') ||
  'No snapshots.'

const named = (verb: string, summary: string) => ({
  name: `snapshot ${verb}`,
  arguments: '<name>',
  summary,
  parse: (name: string) => ({ name }),
})

export function snapshotActions({ persona: { snapshots }, policy }: PersonaState): Action[] {
  return [
    {
      name: 'snapshot.list',
      input: v.object({}),
      run: () => snapshots.list(),
      command: { name: 'snapshot', summary: 'List the saved copies of the persona', format },
    } satisfies Action<object, Snapshots>,
    {
      name: 'snapshot.save',
      input: Named,
      run: ({ name }) => snapshots.save(name).then(() => snapshots.list()),
      command: { ...named('save', 'Keep a copy of the persona'), format },
    } satisfies Action<Named, Snapshots>,
    {
      name: 'snapshot.delete',
      input: Named,
      run: ({ name }) => snapshots.remove(name).then(() => snapshots.list()),
      command: { ...named('delete', 'Delete a copy'), format },
    } satisfies Action<Named, Snapshots>,
    {
      name: 'snapshot.restore',
      input: Named,
      run: async ({ name }, caller) =>
        visibleChanges((await snapshots.restore(caller.source, name)).changes, policy, caller),
      command: { ...named('restore', 'Go back to a copy'), format: describeChanges },
    } satisfies Action<Named, readonly FieldChange[]>,
  ]
}
