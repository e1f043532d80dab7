// Brings her from a Character Card or from dsh-soul: at once for `/persona import`, and as a preview for the page.

import { diffFields, formatProblem, type Persona } from '@persona-core/schema'
import { rewritePersona } from '@persona-core/schema/file'
import { estimateTokens } from '@persona-core/text'
import type { Action, Importer, PersonaFile, PersonaState } from 'dsh-persona-core-state'
import * as v from 'valibot'
import { importMessages } from '../languages/import-messages.ts'
import { type PersonaDraft, toDraft } from '../setup/draft.ts'
import { isUntouched, readStarter } from '../starters.ts'
import { isCard, openCard } from './card.ts'
import { personaFromCard } from './card-persona.ts'
import { readJson } from './json.ts'
import { isSoul, personaFromSoul } from './soul.ts'

export interface ImportPreview extends PersonaDraft {
  /** The top-level keys that the file fills. */
  readonly taken: readonly string[]
  readonly leftOut: readonly string[]
  readonly hasPicture: boolean
  /** Of all her details together. Each is sent only when one of its keywords comes up. */
  readonly detailTokens: number
}

interface Imported extends PersonaDraft {
  readonly leftOut: readonly string[]
  readonly picture?: Uint8Array
  readonly headline: string
}

interface Format {
  readonly name: 'card' | 'soul'
  accepts(bytes: Uint8Array): boolean
  convert(bytes: Uint8Array, file: PersonaFile, current: Persona): Imported | Promise<Imported>
}

const FORMATS: readonly Format[] = [
  {
    name: 'card',
    accepts: isCard,
    async convert(bytes, file, current) {
      const { card, picture } = await openCard(bytes)
      const { persona, leftOut } = personaFromCard(card, current)
      const { name, examples = [], details = [] } = persona
      const headline = importMessages().importedCard(name, examples.length, details.length)
      return { ...toDraft(file.withCharacter(persona)), leftOut, picture, headline }
    },
  },
  {
    name: 'soul',
    accepts: isSoul,
    convert(bytes, file, current) {
      const defaultIn = (language: string) =>
        isUntouched(file) ? readStarter(file, 'default', language) : undefined
      const soul = readJson(bytes) as Record<string, unknown>
      const { persona, leftOut } = personaFromSoul(soul, current, defaultIn)
      const base = persona.name === current.name ? file.read().text : file.withCharacter(persona)
      const headline = importMessages().importedSoul(persona.name)
      return { ...toDraft(rewritePersona(base, persona)), leftOut, headline }
    },
  },
]

function refuse(error: Error): never {
  throw new Error(importMessages().failed(error.message), { cause: error })
}

export function createImport(state: PersonaState) {
  const file = state.persona

  async function convert(format: Format, bytes: Uint8Array) {
    const { persona, revision, errors } = file.read()
    if (!persona) throw new Error(importMessages().causes.brokenPersona(errors.map(formatProblem).join('; ')))
    return { ...(await format.convert(bytes, file, persona)), revision }
  }

  async function apply(format: Format, bytes: Uint8Array): Promise<string> {
    const messages = importMessages()
    const { text, revision, picture, headline, ...converted } = await convert(format, bytes).catch(refuse)
    const { changes } = await file.replace('import', text, revision).catch(refuse)
    const leftOut = [...converted.leftOut]
    if (picture)
      await state
        .setPicture(picture)
        .catch((error: Error) => leftOut.push(messages.because(messages.picture, error.message)))
    return [
      headline,
      leftOut.length > 0 && messages.leftOut(leftOut.join('; ')),
      changes.length > 0 ? messages.undoHint : messages.unchanged,
    ]
      .filter(Boolean)
      .join('\n')
  }

  const importers = FORMATS.map(
    (format): Importer => ({
      get describes() {
        return importMessages()[format.name]
      },
      accepts: format.accepts,
      run: (bytes) => apply(format, bytes),
    }),
  )

  /** It answers null for a file of another kind, which another layer may know. */
  const preview: Action<{ base64: string }, ImportPreview | null> = {
    name: 'import.preview',
    personal: true,
    input: v.object({ base64: v.string() }),
    async run({ base64 }) {
      const bytes = Buffer.from(base64, 'base64')
      const format = FORMATS.find(({ accepts }) => accepts(bytes))
      if (!format) return null
      const { text, persona, leftOut, picture } = await convert(format, bytes).catch(refuse)
      const detailTokens = (persona.details ?? []).reduce(
        (sum, detail) => sum + estimateTokens(detail.text),
        0,
      )
      const filled = diffFields(file.current(), persona).filter(({ after }) => after !== undefined)
      const taken = [...new Set(filled.map(({ key }) => key.replace(/\..*/, '')))]
      return { text, persona, taken, leftOut, hasPicture: picture !== undefined, detailTokens }
    },
  }

  return { importers, preview }
}
