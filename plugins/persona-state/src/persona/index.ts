import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { ownLanguage, type Persona, withField } from '@persona-core/schema'
import { MAX_PERSONA_BYTES, personaJsonSchema, rewritePersona } from '@persona-core/schema/file'
import { readText, withLock, writeAtomic } from '@persona-core/store'
import type { Layer, PersonaFile, PersonaText, Surroundings } from '../contract/index.ts'
import { defaultPersonaText } from '../default-personas.ts'
import { personaFileMessages } from '../languages/persona-file-messages.ts'
import { followFile, isValid, type ValidText } from './live.ts'
import { openParseCache } from './parse-cache.ts'
import { openRecords } from './records.ts'
import { replaceCharacter } from './replace-character.ts'
import { createSnapshots } from './snapshots.ts'
import { fromText, MISSING } from './source.ts'
import { entryToUndo, toRevisions, undoneText } from './undo.ts'
import { createWriter, describeProblems } from './writer.ts'

class PersonaConflict extends Error {
  override name = 'PersonaConflict'
  override message = personaFileMessages().conflict
}

/** Never throws over the data folder: where that cannot be written, the default persona lives in memory. */
export function createPersonaFile(
  surroundings: Surroundings,
  options: { language: string | undefined },
): { file: PersonaFile; layer: Layer } {
  const path = join(surroundings.dataDir, 'persona.yaml')
  const records = openRecords(surroundings)
  const writer = createWriter(path, records, surroundings)
  const defaultText = (language = options.language) => defaultPersonaText(language)
  const install = () =>
    surroundings.defer(
      'state',
      Promise.all([writer.create(defaultText()), writeJsonSchema(surroundings.dataDir)]),
    )

  const parseCache = openParseCache(surroundings.dataDir)
  const live = followFile(path, records.lastGood, {
    defaultText,
    findParsed: parseCache.find,
    onRead: (seen) =>
      surroundings.defer(
        'state',
        parseCache.follow(seen, () => holds(path, seen.text)),
      ),
    onChange: (seen, recorded) => surroundings.defer('state', writer.recordSeen(seen, recorded)),
    onBlank: install,
  })
  // A file that is missing at boot was deleted to start afresh; one that goes later may be in mid-save.
  if (!existsSync(path)) install()
  else {
    // Parsing is slow, and can wait unless there is an edit to record.
    if (!holds(path, records.lastGood.read().text)) live.read()
    surroundings.defer('state', writeJsonSchema(surroundings.dataDir))
  }

  function editable(found: PersonaText): ValidText {
    if (isValid(found)) return found
    if (found.revision === MISSING) return live.inUse()
    throw new Error(`${personaFileMessages().mendFirst}\n${describeProblems(found.errors)}`)
  }

  /** In the language that was asked for, or else in hers, whose tag then stays as the user wrote it. */
  function defaultCharacter(asked?: string): Persona {
    const current = live.inUse().persona
    const { persona } = fromText(defaultText(asked ?? ownLanguage(current)))
    if (!persona) throw new Error(personaFileMessages().defaultDamaged)
    return { ...persona, language: (!asked && current.language) || persona.language }
  }
  const withCharacter = (character = defaultCharacter()) => replaceCharacter(live.inUse(), character)

  const file: PersonaFile = {
    current: () => live.inUse().persona,
    read: live.read,
    defaultText,
    withCharacter,
    edit: (source, changes) =>
      writer.write((found) => {
        const { text, persona } = editable(found)
        const next = changes(persona).reduce<unknown>(
          (draft, change) => withField(draft, change.path.join('.'), change.value),
          persona,
        )
        return { source, kind: 'edit', text: rewritePersona(text, next) }
      }),
    replace: (source, text, revision) =>
      writer.write((found) => {
        if (found.revision !== revision) throw new PersonaConflict()
        return { source, kind: 'edit', text }
      }),
    async history() {
      await writer.catchUp().catch((error) => surroundings.report('state', error))
      return toRevisions(records.history.read())
    },
    undo: (source, id) =>
      writer.write((found) => {
        const entry = entryToUndo(records.history.read(), id)
        return { source, kind: 'undo', undoes: entry.id, text: undoneText(entry, editable(found)) }
      }),
    reset: (source, language) =>
      writer.write(() => ({ source, kind: 'reset', text: withCharacter(defaultCharacter(language)) })),
    snapshots: createSnapshots(records.snapshots, writer, () => ({
      at: surroundings.now(),
      text: live.inUse().text,
    })),
  }

  const layer: Layer = {
    name: 'state',
    doctor: () => ({ warnings: live.warnings() }),
    async erase(erasure) {
      if (erasure.kind !== 'memory') return
      await parseCache.drop()
      const quoted = erasure.texts.filter(Boolean).map((text) => JSON.stringify(text).slice(1, -1))
      await records.history.remove(({ changes, previous }) => {
        const held = JSON.stringify([changes, previous])
        return quoted.some((text) => held.includes(text))
      })
    },
  }
  return { file, layer }
}

function holds(path: string, text: string): boolean {
  try {
    return readText(path, MAX_PERSONA_BYTES) === text
  } catch {
    return false
  }
}

async function writeJsonSchema(dataDir: string) {
  const path = join(dataDir, 'persona.schema.json')
  const text = `${JSON.stringify(personaJsonSchema, null, 2)}\n`
  if (readText(path, MAX_PERSONA_BYTES) !== text) await withLock(path, () => writeAtomic(path, text))
}
