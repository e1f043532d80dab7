import { randomUUID } from 'node:crypto'
import { existsSync, mkdirSync, readdirSync, renameSync, writeFileSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { type DocumentFormat, openDocument, withLock } from '@persona-core/store'
import * as v from 'valibot'
import type { Surroundings } from '../contract/index.ts'
import { SERVICE_NAME } from '../runtime/failures.ts'
import { Addition } from './queue.ts'

const FORMAT: DocumentFormat<{ addition?: Addition }> = {
  version: 1,
  schema: v.object({ addition: v.optional(Addition) }),
  initial: {},
}

/**
 * Turns on their way into the queue. Writing the queue waits for a lock and for the disk, and a kill in that time
 * would lose the turn. A file of its own needs no lock, so it is written in the very tick in which the turn ends.
 */
export function openInbox({ dataDir, report }: Surroundings) {
  const folder = join(dataDir, 'background', 'inbox')
  const waiting = () => (existsSync(folder) ? readdirSync(folder).filter((name) => name[0] !== '.') : [])

  function read(name: string) {
    const path = join(folder, name)
    const file = openDocument(path, FORMAT)
    const { addition } = file.read()
    if (file.problem()) report(SERVICE_NAME, file.problem())
    return addition ? [{ path, addition }] : []
  }

  return {
    put(addition: Addition): void {
      const name = `${randomUUID()}.json`
      const staged = join(folder, `.${name}`)
      mkdirSync(folder, { recursive: true, mode: 0o700 })
      writeFileSync(staged, JSON.stringify({ version: FORMAT.version, addition }), { mode: 0o600 })
      renameSync(staged, join(folder, name))
    },

    /** Hands over what any process has put here, oldest first, and removes it once it has been taken. */
    async empty(take: (additions: readonly Addition[]) => Promise<unknown>): Promise<void> {
      if (waiting().length === 0) return
      await withLock(folder, async () => {
        const files = waiting().flatMap(read)
        const additions = files.map(({ addition }) => addition)
        await take(additions.sort((a, b) => a.turn.at - b.turn.at || a.turn.turn - b.turn.turn))
        for (const { path } of files) await rm(path, { force: true })
      })
    },
  }
}
