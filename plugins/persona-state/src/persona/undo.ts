import { type FieldChange, getField, type Persona, sameValue, withField } from '@persona-core/schema'
import { rewritePersona } from '@persona-core/schema/file'
import type { PersonaRevision } from '../contract/index.ts'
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
  if (revision?.undone) throw new Error(`Change ${id} has already been undone.`)
  const entry = entries.find((candidate) => candidate.id === revision?.id)
  if (!entry) throw new Error(id === undefined ? 'There is nothing to undo.' : `There is no change ${id}.`)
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
  const [from, to] = [before ?? [], after ?? []]
  // A list that has moved on can still give back the entries of this one change.
  if (Array.isArray(now) && Array.isArray(from) && Array.isArray(to)) {
    const added = without(to, from)
    if (without(added, now).length === 0) return [...without(now, added), ...without(without(from, to), now)]
  }
  throw new Error(`${key} has changed again since then. Undo the later change first.`)
}

const without = (list: unknown[], others: unknown[]) =>
  list.filter((item) => !others.some((other) => sameValue(item, other)))
