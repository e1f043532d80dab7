// What sets this installation apart: its seed for random choices, and when it was made.
import { randomUUID } from 'node:crypto'
import { statSync } from 'node:fs'
import { join } from 'node:path'
import { openDocument } from '@persona-core/store'
import * as v from 'valibot'
import type { Surroundings } from '../contract/index.ts'

const FILE = 'installation.json'
const Stored = v.object({ seed: v.string(), installedAt: v.optional(v.number()) })

export function openInstallation(surroundings: Surroundings) {
  const { dataDir, now } = surroundings
  const file = surroundings.document<v.InferOutput<typeof Stored>>(FILE, {
    version: 1,
    schema: Stored,
    initial: { seed: '' },
  })
  const relationship = openDocument<{ since?: number }>(join(dataDir, 'relationship', 'state.json'), {
    version: 1,
    schema: v.object({ since: v.optional(v.number()) }),
    initial: {},
  })
  const freshSeed = randomUUID()

  /**
   * Release 0.1.0 recorded no time. It wrote this file once, at its first boot, and it noted the first turn, which
   * still holds when the folder has been copied.
   */
  const installedAt = () =>
    file.read().installedAt ??
    Math.min(
      now(),
      Math.floor(statSync(join(dataDir, FILE), { throwIfNoEntry: false })?.mtimeMs ?? Infinity),
      relationship.read().since ?? Infinity,
    )

  return {
    installedAt,
    seed: () => file.read().seed || freshSeed,

    /**
     * Writes the file if it is missing. After an erasure or a restore, pass the time that held before it: a later
     * one would let a catch-up read sessions that were private on purpose.
     */
    async keep(earlierTime = Infinity): Promise<void> {
      if (file.problem() || (file.read().seed && installedAt() <= earlierTime)) return
      await file.update(({ seed }) => ({
        seed: seed || freshSeed,
        installedAt: Math.min(installedAt(), earlierTime),
      }))
    },
  }
}

export type Installation = ReturnType<typeof openInstallation>
