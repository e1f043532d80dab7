import { sameValue } from '@persona-core/schema'
import { useDraft } from '@persona-core/ui'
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

const warn = (event: Event) => event.preventDefault()

/** The edit under way. One that changes nothing gives way to a newer file. */
export function useEdit(file: PersonaView): [Edit, (edit: Edit | undefined) => void] {
  const [edit, keep] = useDraft<Edit | undefined>('persona/edit', undefined)

  function setEdit(next: Edit | undefined) {
    keep(next)
    // Not in an effect, since the warning must also stand while another tab shows.
    if (next && isChanged(next)) addEventListener('beforeunload', warn)
    else removeEventListener('beforeunload', warn)
  }

  const stands = edit && (isChanged(edit) || edit.origin.revision === file.revision)
  return [stands ? edit : { origin: file, text: file.text }, setEdit]
}
