import { formatProblem, type Persona } from '@persona-core/schema'
import type { Importer, PersonaFile } from 'dsh-persona-core-state'
import { draftText } from '../setup/draft.ts'
import { isUntouched, readStarter } from '../starters.ts'
import { isCard, readCard } from './card.ts'
import { type Converted, personaFromCard } from './card-persona.ts'
import { readJson } from './json.ts'
import { isSoul, personaFromSoul } from './soul.ts'

export function importers(file: PersonaFile): Importer[] {
  async function take(convert: (current: Persona) => Converted, headline: (persona: Persona) => string) {
    const { persona: current, revision, errors } = file.read()
    try {
      if (!current)
        throw new Error(`mend or reset the persona first. ${errors.map(formatProblem).join('; ')}`)
      const { persona, leftOut } = convert(current)
      const { changes } = await file.replace('import', draftText(file, persona), revision)
      return [
        headline(persona),
        leftOut.length > 0 && `Left out: ${leftOut.join('; ')}.`,
        changes.length > 0 ? 'Her memories are kept. /persona undo takes this back.' : 'Nothing changed.',
      ]
        .filter(Boolean)
        .join('\n')
    } catch (error) {
      throw new Error(`Nothing was imported: ${(error as Error).message}`, { cause: error })
    }
  }

  const defaultIn = (language: string) =>
    isUntouched(file) ? readStarter(file, 'default', language) : undefined

  return [
    {
      describes: 'a Character Card (JSON or PNG)',
      accepts: isCard,
      run: (bytes) =>
        take(
          (current) => personaFromCard(readCard(bytes), current),
          ({ name, details = [], examples = [] }) =>
            `Imported the card. She is ${name} (examples: ${examples.length}, details on demand: ${details.length}).`,
        ),
    },
    {
      describes: "dsh-soul's soul-config.json",
      accepts: isSoul,
      run: (bytes) =>
        take(
          (current) => personaFromSoul(readJson(bytes) as Record<string, unknown>, current, defaultIn),
          ({ name }) => `Imported dsh-soul's settings into ${name}.`,
        ),
    },
  ]
}
