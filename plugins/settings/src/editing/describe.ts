import { type FieldChange, sameValue } from '@persona-core/schema'
import type { Caller, Policy } from 'dsh-persona-core-state'
import { editingMessages } from '../languages/editing-messages.ts'

/** Of a value, so that a change fits on a line or two. */
const SHOWN = 80

function show(value: unknown, limit: number): string {
  const json = JSON.stringify(value) ?? editingMessages().none
  return json.length > limit ? `${json.slice(0, limit).toWellFormed()}…` : json
}

/** One line. A list shows the entries that came and went, not the ones that stayed. */
export function describeChange({ key, before, after }: FieldChange, limit = SHOWN): string {
  const [from, to] = [before ?? [], after ?? []]
  if (!Array.isArray(from) || !Array.isArray(to))
    return `${key}: ${show(before, limit)} → ${show(after, limit)}`
  const only = (inWords: (entries: string) => string, list: unknown[], others: unknown[]) => {
    const items = list.filter((item) => !others.some((other) => sameValue(item, other)))
    return items.length > 0 ? [inWords(show(items, limit))] : []
  }
  const { added, removed, reordered } = editingMessages()
  return `${key}: ${[...only(added, to, from), ...only(removed, from, to)].join(', ') || reordered}`
}

export function describeChanges(changes: readonly FieldChange[]): string {
  return changes.map((change) => describeChange(change)).join('\n') || editingMessages().unchanged
}

export const isAboutUser = (key: string): boolean => /^user\b/.test(key)

/** The changes as this caller may see them: on a shared screen, without the details of the user. */
export function visibleChanges(changes: readonly FieldChange[], policy: Policy, to: Caller): FieldChange[] {
  const { hidden } = editingMessages()
  return changes.map((change) => {
    const personal = isAboutUser(change.key)
    return policy.allows({ use: 'show', what: { personal }, to })
      ? change
      : { key: change.key, before: hidden, after: hidden }
  })
}
