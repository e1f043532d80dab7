import { sameValue } from '@persona-core/schema'
import { useSyncExternalStore } from 'react'
import type { Draft, PersonaView } from '../../actions.ts'

export interface Edit {
  /** The file as it was when editing began. Saving is refused if it has changed since. */
  readonly origin: PersonaView
  /** The YAML, as far as it has been edited as text. */
  readonly text: string
  /** The form's values, to be merged into that text. */
  readonly form?: Record<string, unknown>
}

export const draftOf = ({ text, form }: Edit): Draft & { base?: string } =>
  form ? { persona: form, base: text } : { text }

export const isChanged = ({ origin, text, form }: Edit): boolean =>
  text !== origin.text || (form !== undefined && !sameValue(form, origin.persona))

// Kept outside React, so that an edit outlives a visit to another tab and the closing of the settings.
let current: Edit | undefined
const listeners = new Set<() => void>()
const warn = (event: Event) => event.preventDefault()

export function setEdit(edit: Edit | undefined): void {
  current = edit
  if (edit && isChanged(edit)) addEventListener('beforeunload', warn)
  else removeEventListener('beforeunload', warn)
  for (const listener of listeners) listener()
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener)
  return () => listeners.delete(listener)
}

/** The edit under way. One that changes nothing gives way to a newer file. */
export function useEdit(file: PersonaView): Edit {
  const edit = useSyncExternalStore(subscribe, () => current)
  const stands = edit && (isChanged(edit) || edit.origin.revision === file.revision)
  return stands ? edit : { origin: file, text: file.text }
}
