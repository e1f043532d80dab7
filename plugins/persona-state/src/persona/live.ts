import { formatProblem, type Persona } from '@persona-core/schema'
import { stampOf } from '@persona-core/store'
import type { Language } from '@persona-core/text'
import { currentLanguage } from '@persona-core/text/messages'
import type { PersonaText } from '../contract/index.ts'
import { personaFileMessages } from '../languages/persona-file-messages.ts'
import type { Records } from './records.ts'
import { type FindParsed, fromText, MISSING, readSource } from './source.ts'

export type ValidText = PersonaText & { readonly persona: Persona }
export const isValid = (file: PersonaText | undefined): file is ValidText => file?.persona !== undefined

interface Hooks {
  defaultText(): string
  readonly findParsed: FindParsed
  /** The file has been read afresh. */
  onRead(file: PersonaText): void
  /** The file is valid, and differs from the last good text on record. */
  onChange(file: ValidText, recorded: string): void
  /** There is neither a file nor a record of one: a first run, or everything was erased. */
  onBlank(): void
}

/**
 * Follows persona.yaml by its stamp on every use. Unlike a watcher, that cannot miss a save or lag behind
 * the next message, and leaves nothing to dispose.
 */
export function followFile(path: string, lastGood: Records['lastGood'], hooks: Hooks) {
  let seen: { stamp: string; file: PersonaText; language: Language } | undefined
  /** The latest valid file that this process knows, with what was on record as the last good text at that time. */
  let good: { file: ValidText; recorded: string } | undefined

  function follow() {
    const stamp = stampOf(path) || (lastGood.read().text ? 'removed' : 'blank')
    if (seen?.stamp === stamp) return seen
    const file = readSource(path, hooks.findParsed)
    seen = { stamp, file, language: currentLanguage() }
    hooks.onRead(file)
    if (isValid(file)) {
      const recorded = lastGood.read().text
      good = { file: file.revision === good?.file.revision ? good.file : file, recorded }
      if (file.text !== recorded) hooks.onChange(file, recorded)
    } else if (stamp === 'blank' && file.revision === MISSING) {
      good = undefined
      hooks.onBlank()
    }
    return seen
  }

  /** Problems are worded as the file is parsed, so a caller in another language has it parsed again. */
  function read(): PersonaText {
    const latest = follow()
    const hasProblems = latest.file.errors.length + latest.file.warnings.length > 0
    if (hasProblems && latest.language !== currentLanguage()) seen = undefined
    return follow().file
  }

  function inUse(): ValidText {
    if (isValid(follow().file) && good) return good.file
    // A record that has changed since is of a later save, which was broken before this process read it.
    const recorded = lastGood.read().text
    if (good?.recorded === recorded) return good.file
    const file = [recorded, hooks.defaultText()].map(fromText).find(isValid)
    if (!file) throw new Error(personaFileMessages().defaultDamaged)
    good = { file, recorded }
    return file
  }

  function warnings(): string[] {
    const { errors, warnings, revision } = read()
    // The default is on its way; if it cannot be written, that is reported as a failure.
    if (revision === MISSING && !lastGood.read().text) return []
    return [
      ...errors.map((error) =>
        personaFileMessages().lastGoodInUse(formatProblem(error), inUse().persona.name),
      ),
      ...warnings.map(formatProblem),
    ]
  }

  return { read, inUse, warnings }
}
