import { type FieldChange, getField, type Persona, sameValue, withField } from '@persona-core/schema'
import { rewritePersona } from '@persona-core/schema/file'
import type { PersonaRevision } from '../contract/index.ts'
import { personaFileMessages } from '../languages/persona-file-messages.ts'
import type { Entry } from './records.ts'

/** Newest first. An undo that was itself undone lets its target stand again. */
export function toRevisions(entries: readonly Entry[]): PersonaRevision[] {
  const undone = new Set<number | undefined>()
  return entries.toReversed().map(({ id, at, source, kind, undoes, changes }) => {
    if (!undone.has(id)) undone.add(undoes)
    return { id, at, source, kind, undoes, changes, undone: undone.has(id) }
  })
}

export function entryToUndo(entries: readonly Entry[], id: number | undefined): Entry {
  const revision = toRevisions(entries).find((candidate) =>
    id === undefined ? !candidate.undone && candidate.kind !== 'undo' : candidate.id === id,
  )
  if (revision?.undone) throw new Error(personaFileMessages().alreadyUndone(revision.id))
  const entry = entries.find((candidate) => candidate.id === revision?.id)
  if (!entry)
    throw new Error(
      id === undefined ? personaFileMessages().nothingToUndo : personaFileMessages().noSuchChange(id),
    )
  return entry
}

/** The file's text without the entry's changes, and with every later one. */
export function undoneText(entry: Entry, file: { text: string; revision: string; persona: Persona }): string {
  if (entry.previous && entry.revision === file.revision) return entry.previous
  const reverted = entry.changes.reduce<unknown>(
    (persona, change) => withField(persona, change.key, revert(change, getField(persona, change.key))),
    file.persona,
  )
  return rewritePersona(file.text, reverted)
}

function revert({ key, before, after }: FieldChange, now: unknown): unknown {
  if (sameValue(now, after) || sameValue(now, before)) return before
  const [from, to, current] = [before ?? [], after ?? [], now ?? []]
  const list =
    Array.isArray(from) && Array.isArray(to) && Array.isArray(current) && revertList(from, to, current)
  if (!list || sameValue(list, current)) throw new Error(personaFileMessages().changedAgain(key))
  return list.length > 0 ? list : undefined
}

/** Takes one change out of a list that has moved on since. Nothing if an entry that it wrote was rewritten again. */
function revertList(before: unknown[], after: unknown[], now: unknown[]): unknown[] | undefined {
  const [from, to, current] = [byIdentity(before), byIdentity(after), byIdentity(now)]
  const added = [...to.keys()].filter((id) => !from.has(id))
  const removed = [...from.keys()].filter((id) => !to.has(id))
  if (removed.length > 0 && added.some((id) => !current.has(id))) return undefined

  let ids = [...current.keys()].filter((id) => !added.includes(id))
  const stayed = (id: string) => from.has(id) && to.has(id) && current.has(id)
  const oldOrder = [...from.keys()].filter(stayed)
  // Only a change that moved entries moves them back. Otherwise a later reordering stands.
  if (!sameValue(oldOrder, [...to.keys()].filter(stayed)))
    ids = ids.map((id) => (stayed(id) && oldOrder.shift()) || id)

  // A removed entry returns behind the nearest one that stood before it.
  let position = 0
  for (const id of from.keys()) {
    if (ids.includes(id)) position = ids.indexOf(id) + 1
    else if (removed.includes(id)) ids.splice(position++, 0, id)
  }
  return ids.map((id) => current.get(id) ?? from.get(id))
}

/** An entry goes by its content, and by its rank among entries of the same content. */
function byIdentity(list: unknown[]): Map<string, unknown> {
  const counts = new Map<string, number>()
  return new Map(
    list.map((entry) => {
      const content = JSON.stringify(entry)
      counts.set(content, (counts.get(content) ?? 0) + 1)
      return [`${counts.get(content)} ${content}`, entry]
    }),
  )
}
