import { ownLanguage, type Persona } from '@persona-core/schema'
import { supportedLanguage } from '@persona-core/text'
import { appended } from '../editing/assignment.ts'
import { importMessages } from '../languages/import-messages.ts'
import type { Converted } from './conversion.ts'
import { isJsonOf } from './json.ts'

const KEYS = ['nickname', 'occupation', 'bio', 'style', 'language', 'customInstructions']

export const isSoul = (bytes: Uint8Array) =>
  isJsonOf(
    bytes,
    ['customInstructions'],
    (json) =>
      'nickname' in json || 'customInstructions' in json || KEYS.filter((key) => key in json).length > 1,
  )

/**
 * dsh-soul's settings describe the user and a manner, not a character, so they are laid over her. `inLanguage`
 * gives her in another language, where that loses nothing.
 */
export function personaFromSoul(
  soul: Readonly<Record<string, unknown>>,
  current: Persona,
  inLanguage: (language: string) => Persona | undefined,
): Converted {
  const text = (key: string) =>
    (typeof soul[key] === 'string' && soul[key].replace(/\r\n/g, '\n').trim()) || undefined
  const { because, why } = importMessages()
  const leftOut = Object.keys(soul).filter(
    (key) => key !== 'enabled' && soul[key] && !(KEYS.includes(key) && typeof soul[key] === 'string'),
  )

  const language = supportedLanguage(text('language'))
  const unsaid = language && !ownLanguage(current) ? { ...current, language } : current
  const persona = (language && inLanguage(language)) ?? unsaid
  if (text('language') && ownLanguage(persona) !== language) {
    leftOut.push(because('language', why.language))
  }

  const add = (old: string | undefined, key: string) => appended(old, text(key)) as string | undefined
  return {
    persona: {
      ...persona,
      user: {
        name: text('nickname') ?? persona.user?.name,
        occupation: text('occupation') ?? persona.user?.occupation,
        bio: add(persona.user?.bio, 'bio'),
      },
      voice: { ...persona.voice, style: add(persona.voice?.style, 'style') },
      instructions: add(persona.instructions, 'customInstructions'),
    },
    leftOut,
  }
}
