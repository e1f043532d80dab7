import { writeFileSync } from 'node:fs'
import { constants, copyFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { diffFields, formatProblem, type Problem } from '@persona-core/schema'
import { withLock, writeAtomic } from '@persona-core/store'
import type { PersonaText, PersonaWritten, Surroundings } from '../contract/index.ts'
import { personaFileMessages } from '../languages/persona-file-messages.ts'
import type { Entry, Records } from './records.ts'
import { fromText, MISSING, readSource } from './source.ts'

type Origin = Pick<Entry, 'source' | 'kind' | 'undoes'>

export const describeProblems = (problems: readonly Problem[]) => problems.map(formatProblem).join('\n')

/** Everything that changes persona.yaml or its history, under one lock shared by all processes. */
export function createWriter(path: string, records: Records, surroundings: Surroundings) {
  async function record(origin: Origin, before: PersonaText, after: PersonaText) {
    const changes = before.persona ? diffFields(before.persona, after.persona) : []
    if (changes.length > 0) {
      const id = (records.history.read().at(-1)?.id ?? 0) + 1
      const texts = { previous: before.text, revision: after.revision }
      await records.history.append({ id, at: surroundings.now(), ...origin, changes, ...texts })
    }
    await records.lastGood.update(() => ({ text: after.text }))
  }

  // Trouble with the records must not undo, or misreport, a write that has happened.
  const recordOrReport = (...args: Parameters<typeof record>) =>
    record(...args).catch((error) => surroundings.report('state', error))

  /** Reads the file, and records what an editor did to it since we last looked. */
  async function catchUp(): Promise<PersonaText> {
    const found = readSource(path)
    const known = records.lastGood.read().text
    if (found.persona && found.text !== known) {
      await recordOrReport({ source: 'hand', kind: 'edit' }, fromText(known), found)
    }
    return found
  }

  async function setAside(): Promise<string> {
    const stamp = new Date(surroundings.now()).toISOString().replace(/\D/g, '').slice(0, 14)
    const name = `persona.broken-${stamp}-${crypto.randomUUID().slice(0, 4)}.yaml`
    await copyFile(path, join(dirname(path), name), constants.COPYFILE_EXCL)
    return name
  }

  return {
    catchUp: () => withLock(path, catchUp),

    /** Records an edit that was seen while `known` was the last good text, even if the file has been broken since. */
    recordSeen: (seen: PersonaText, known: string) =>
      withLock(path, async () => {
        const found = await catchUp()
        if (!found.persona && found.revision !== MISSING && records.lastGood.read().text === known)
          await recordOrReport({ source: 'hand', kind: 'edit' }, fromText(known), seen)
      }),

    /** Writes `text` only where there is no file, even if an editor saves one at this very moment. */
    create: (text: string) =>
      withLock(path, async () => {
        try {
          // In one go, or a read in this process could find the file created and still empty.
          writeFileSync(path, text, { flag: 'wx', mode: 0o600, flush: true })
        } catch (error) {
          if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error
        }
        await catchUp()
      }),

    /** The one way to change the file. `plan` sees it as it is under the lock, and throws to refuse. */
    write: (plan: (found: PersonaText) => Origin & { text: string }) =>
      withLock(path, async (): Promise<PersonaWritten> => {
        const found = await catchUp()
        const { text, ...origin } = plan(found)
        const next = fromText(text)
        if (!next.persona) {
          // The lines would be those of a text that the user never sees.
          const { thePersona, refused } = personaFileMessages()
          throw new Error(
            refused(next.errors.map(({ key, message }) => `${key ?? thePersona} ${message}`).join('; ')),
          )
        }
        if (next.revision === found.revision) return { changes: [] }
        const before = found.persona ? found : fromText(records.lastGood.read().text)
        const kept = found.persona || found.revision === MISSING ? undefined : await setAside()
        await writeAtomic(path, text)
        await recordOrReport(origin, before, next)
        return { changes: diffFields(before.persona, next.persona), setAside: kept }
      }),
  }
}
export type Writer = ReturnType<typeof createWriter>
