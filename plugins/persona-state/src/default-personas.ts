import { readFileSync } from 'node:fs'
import { primaryLanguage } from '@persona-core/schema'
import { LANGUAGES } from '@persona-core/text'

/** The default persona.yaml in a language (the system's if none is given), or else in English. */
export function defaultPersonaText(language = Intl.DateTimeFormat().resolvedOptions().locale): string {
  const written = LANGUAGES.find((known) => known === primaryLanguage(language)) ?? 'en'
  return readFileSync(new URL(`../personas/${written}.yaml`, import.meta.url), 'utf8')
}
