import { readFileSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { PersonaSchema } from '@persona-core/schema'
import { stampOf, withLock, writeAtomic } from '@persona-core/store'
import * as v from 'valibot'
import type { Persona, PersonaText } from '../contract/index.ts'

/**
 * The persona as it was last parsed. Loading the YAML library and parsing take a tenth of a second, which every
 * one-shot run would pay. Only a file without any problem is kept, since problems are worded for their reader.
 */
export function openParseCache(dataDir: string) {
  const path = join(dataDir, 'persona', '.parsed.json')
  // Another release may read the same text differently.
  const keyOf = (revision: string) => `${revision} ${stampOf(fileURLToPath(import.meta.url))}`
  let foundRevision: string | undefined

  function find(revision: string): Persona | undefined {
    try {
      const { key, persona } = JSON.parse(readFileSync(path, 'utf8'))
      const found = key === keyOf(revision) ? v.parse(PersonaSchema, persona) : undefined
      foundRevision = found && revision
      return found
    } catch {
      foundRevision = undefined
      return undefined
    }
  }

  async function drop(): Promise<void> {
    if (stampOf(path)) await withLock(path, () => rm(path, { force: true }))
  }

  /** `isStillThere` is asked under the lock, so that a persona that was erased meanwhile is not written back. */
  async function follow({ revision, persona, warnings }: PersonaText, isStillThere: () => boolean) {
    if (revision === foundRevision) return
    const keep = async () => {
      if (isStillThere()) await writeAtomic(path, JSON.stringify({ key: keyOf(revision), persona }))
    }
    // A full or read-only disk costs only the time that this would have saved.
    await (persona && warnings.length === 0 ? withLock(path, keep) : drop()).catch(() => {})
  }

  return { find, drop, follow }
}
