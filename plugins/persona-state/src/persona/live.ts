import { formatProblem, type Persona } from '@persona-core/schema'
import { stampOf } from '@persona-core/store'
import type { PersonaText } from '../contract/index.ts'
import type { Records } from './records.ts'
import { fromText, MISSING, readSource } from './source.ts'

export type ValidText = PersonaText & { readonly persona: Persona }
export const isValid = (file: PersonaText | undefined): file is ValidText => file?.persona !== undefined

interface Hooks {
  defaultText(): string
  onChange(): void
  /** There is neither a file nor a record of one: a first run, or everything was erased. */
  onBlank(): void
}

/**
 * Follows persona.yaml by its stamp on every use. Unlike a watcher, that cannot miss a save or lag behind
 * the next message, and leaves nothing to dispose.
 */
export function followFile(path: string, lastGood: Records['lastGood'], hooks: Hooks) {
  let seen: { stamp: string; file: PersonaText } | undefined
  let good: ValidText | undefined

  function read(): PersonaText {
    const stamp = stampOf(path) || (lastGood.read().text ? 'removed' : 'blank')
    if (seen?.stamp === stamp) return seen.file
    const file = readSource(path)
    seen = { stamp, file }
    if (isValid(file)) {
      if (file.revision !== good?.revision) good = file
      if (file.text !== lastGood.read().text) hooks.onChange()
    } else if (stamp === 'blank' && file.revision === MISSING) {
      good = undefined
      hooks.onBlank()
    }
    return file
  }

  function inUse(): ValidText {
    read()
    good ??= [lastGood.read().text, hooks.defaultText()].map(fromText).find(isValid)
    if (!good) throw new Error('The default persona is damaged. Reinstall dsh-persona-core.')
    return good
  }

  function warnings(): string[] {
    const { errors, warnings, revision } = read()
    // The default is on its way; if it cannot be written, that is reported as a failure.
    if (revision === MISSING && !lastGood.read().text) return []
    const fallback = () =>
      `Until that is mended, the last good persona (${inUse().persona.name}) stays in use.`
    return [
      ...errors.map((error) => `${formatProblem(error)}. ${fallback()}`),
      ...warnings.map(formatProblem),
    ]
  }

  return { read, inUse, warnings }
}
