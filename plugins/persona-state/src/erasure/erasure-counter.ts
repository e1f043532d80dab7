import { createHash } from 'node:crypto'
import * as v from 'valibot'
import type { Erasure, Surroundings } from '../contract/index.ts'

/** It starts with a dot because it matters only to turns that are running, and so belongs in no backup. */
export const ERASURES_FILE = '.erasures.json'
/** More than can be erased while one turn runs. */
const KEPT_TARGETS = 200

const Stored = v.object({
  count: v.number(),
  /** By a hash of what was erased, the number of the latest erasure that took it. */
  latest: v.record(v.string(), v.number()),
})

const ALL = 'all'
const hash = (...parts: readonly unknown[]) =>
  createHash('sha256').update(parts.join('\n')).digest('hex').slice(0, 16)

/**
 * Lets a running turn find out, in any process, that it was erased before it ended. Erasures are counted and not
 * timed, so a wrong clock can neither block learning nor let an erased turn through.
 */
export function createErasureCounter(
  surroundings: Surroundings,
  workspacesWithin: (workspace: string) => string[],
) {
  const file = surroundings.document(ERASURES_FILE, {
    version: 1,
    schema: Stored,
    initial: { count: 0, latest: {} },
  })

  function targetsOf(erasure: Erasure): string[] {
    if (erasure.kind === 'workspace') return workspacesWithin(erasure.workspace).map((path) => hash(path))
    if (erasure.kind === 'everything' || erasure.all) return [ALL]
    return erasure.turns.map(({ session, turn }) => hash(session, turn))
  }

  return {
    count: () => file.read().count,

    async note(erasure: Erasure): Promise<void> {
      await file.update(({ count, latest }) => {
        const taken = {
          ...latest,
          ...Object.fromEntries(targetsOf(erasure).map((target) => [target, count + 1])),
        }
        const recent = Object.entries(taken).sort(([, a], [, b]) => a - b)
        return { count: count + 1, latest: Object.fromEntries(recent.slice(-KEPT_TARGETS)) }
      })
    },

    /** Whether an erasure has taken this turn since there had been `count` of them. */
    tookSince: (count: number, turn: { session: string; turn: number; workspace: string }) =>
      [ALL, hash(turn.workspace), hash(turn.session, turn.turn)].some(
        (target) => (file.read().latest[target] ?? 0) > count,
      ),
  }
}

export type ErasureCounter = ReturnType<typeof createErasureCounter>
