// Where a backup's persona differs from this one, and the changes that the user's choices make of that.
import { diffFields, type FieldChange, type Persona, sameValue, withField } from '@persona-core/schema'
import { parsePersona } from '@persona-core/schema/file'
import type { Backup, PersonaChange } from 'dsh-persona-core-state'
import { dataMessages } from '../languages/data-messages.ts'
import type { PersonaChoice, PersonaConflict } from './types.ts'

/** Stands for every key that differs. */
const ALL = 'all'
/** Stages must rise in order, so two lists of them cannot be joined. */
const ORDERED_LISTS = ['relationship.stages']

/** Nothing if the backup has no persona that can be read. */
export function personaIn({ files }: Backup): Persona | undefined {
  const bytes = files.get('persona.yaml')
  return bytes && parsePersona(bytes.toString()).persona
}

function unionOf({ before, after }: FieldChange): unknown[] {
  const [ours, theirs] = [[before ?? []].flat(), [after ?? []].flat()]
  return [...ours, ...theirs.filter((item) => !ours.some((own) => sameValue(own, item)))]
}

/** `before` is this machine's value, and `after` the backup's. */
export function conflictsBetween(ours: Persona, theirs: Persona): PersonaConflict[] {
  return diffFields(ours, theirs)
    .filter(({ key }) => key !== 'version')
    .map((change) => ({
      ...change,
      canJoin:
        Array.isArray(change.before) && Array.isArray(change.after) && !ORDERED_LISTS.includes(change.key),
    }))
}

/** Throws if a choice names no field, or if the result would be no valid persona. */
export function chosenChanges(
  ours: Persona,
  conflicts: readonly PersonaConflict[],
  choices: Readonly<Record<string, PersonaChoice>>,
): PersonaChange[] {
  const messages = dataMessages()
  // A key that is equal by now is no mistake, so that the same command can be run twice.
  const isField = (key: string) => diffFields(undefined, ours).some((field) => field.key === key)
  const unknown = Object.keys(choices).find(
    (key) => key !== ALL && !conflicts.some((conflict) => conflict.key === key) && !isField(key),
  )
  if (unknown) throw new Error(messages.noSuchConflict(unknown))

  const changes = conflicts.flatMap((conflict) => {
    const { key, after, canJoin } = conflict
    if (choices[key] === 'both' && !canJoin) throw new Error(messages.cannotJoin(key))
    const choice = choices[key] ?? choices[ALL] ?? 'ours'
    if (choice === 'theirs') return [{ path: key.split('.'), value: after }]
    return choice === 'both' && canJoin ? [{ path: key.split('.'), value: unionOf(conflict) }] : []
  })
  const result = changes.reduce<unknown>(
    (draft, { path, value }) => withField(draft, path.join('.'), value),
    ours,
  )
  // JSON is YAML too.
  const [problem] = changes.length > 0 ? parsePersona(JSON.stringify(result)).errors : []
  if (problem) throw new Error(messages.invalidChoice(`${problem.key ?? ''} ${problem.message}`.trim()))
  return changes
}
