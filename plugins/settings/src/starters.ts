import { readFileSync } from 'node:fs'
import { type Persona, sameValue } from '@persona-core/schema'
import { parsePersona } from '@persona-core/schema/file'
import { supportedLanguage } from '@persona-core/text'
import type { PersonaFile } from 'dsh-persona-core-state'
import { setupMessages } from './languages/setup-messages.ts'

export const STARTERS = ['default', 'mentor', 'reviewer', 'partner'] as const
export type StarterId = (typeof STARTERS)[number]

export function readStarter(file: PersonaFile, id: StarterId, language: string | undefined): Persona {
  const text =
    id === 'default'
      ? file.defaultText(language)
      : readFileSync(
          new URL(`../starters/${supportedLanguage(language) ?? 'en'}/${id}.yaml`, import.meta.url),
          'utf8',
        )
  const { persona } = parsePersona(text)
  if (!persona) throw new Error(setupMessages().starterDamaged(id))
  return persona
}

/** She is still the default that the first run wrote. */
export function isUntouched(file: PersonaFile): boolean {
  const persona = file.current()
  return sameValue(persona, readStarter(file, 'default', persona.language))
}
