import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from '@persona-core/dev'
import type { Language } from '@persona-core/text'
import { parse } from 'yaml'

/** The default persona of a language, as it ships. */
export function defaultPersona(language: Language): { readonly name: string; readonly wound?: object } {
  return parse(readFileSync(join(ROOT, 'plugins/persona-state/personas', `${language}.yaml`), 'utf8'))
}
