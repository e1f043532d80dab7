import { createHash } from 'node:crypto'
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import * as v from 'valibot'
import type { Surroundings } from '../contract/index.ts'
import { SERVICE_NAME } from '../runtime/failures.ts'

/** Years of daily remarks. */
const KEPT = 5000
/** A claim this old was left by a process that died before its message was logged. */
const CLAIM_LAPSES_MS = 60_000

const SAID = { version: 1, schema: v.object({ said: v.array(v.string()) }), initial: { said: [] } }

const digest = (id: string) => createHash('sha256').update(id).digest('hex').slice(0, 16)

/** Once-cues: claimed while their message is on its way to the log, and spent when it gets there. */
export function createOnceCues(surroundings: Surroundings) {
  const file = surroundings.document<{ said: string[] }>('said-once.json', SAID)
  const folder = join(surroundings.dataDir, '.claims')
  /** Claimed here, or spent and not yet on disk. */
  const taken = new Set<string>()

  const isFree = (id: string) => !taken.has(id) && !file.read().said.includes(digest(id))

  /** Exclusive creation settles a race between processes without making the turn wait for a lock. */
  function createClaimFile(path: string): boolean {
    try {
      mkdirSync(folder, { recursive: true, mode: 0o700 })
      writeFileSync(path, String(surroundings.now()), { flag: 'wx', mode: 0o600 })
      return true
    } catch {
      return false
    }
  }

  function hasLapsed(path: string): boolean {
    try {
      const at = Number(readFileSync(path, 'utf8'))
      if (!at || Math.abs(surroundings.now() - at) < CLAIM_LAPSES_MS) return false
      rmSync(path)
      return true
    } catch {
      return false
    }
  }

  function release(id: string): void {
    taken.delete(id)
    rmSync(join(folder, digest(id)), { force: true })
  }

  return {
    isFree,
    release,
    /** Where spending could not be recorded she stays silent, which is better than repeating herself. */
    claim(id: string): boolean {
      if (!isFree(id) || file.problem()) return false
      const path = join(folder, digest(id))
      if (!createClaimFile(path) && !(hasLapsed(path) && createClaimFile(path))) return false
      // Another process may have spent it, and dropped its claim, since the first look.
      if (!isFree(id)) {
        release(id)
        return false
      }
      taken.add(id)
      return true
    },
    spend(ids: readonly string[]): void {
      if (ids.length === 0) return
      const saved = file.update(({ said }) => ({ said: [...said, ...ids.map(digest)].slice(-KEPT) }))
      surroundings.defer(
        SERVICE_NAME,
        saved.then(() => ids.forEach(release)),
      )
    },
  }
}

export type OnceCues = ReturnType<typeof createOnceCues>
