import type { Surroundings } from 'dsh-persona-core-state'
import * as v from 'valibot'
import { idFrom } from '../store/memory.ts'

const Stored = v.object({
  paused: v.boolean(),
  /** By a hash of the workspace, whose name may be a client's. */
  consolidatedAt: v.record(v.string(), v.number()),
})

/** Whether she learns by herself, and when she last put her memories in order. */
export function openLearning(state: Pick<Surroundings, 'document' | 'now'>, capture: boolean) {
  const stored = state.document('memory/learning.json', {
    version: 1,
    schema: Stored,
    initial: { paused: false, consolidatedAt: {} },
  })
  return {
    isOn: () => capture && !stored.read().paused,
    status: () => (capture ? (stored.read().paused ? 'paused' : 'on') : 'off') as 'on' | 'paused' | 'off',
    pause: (paused: boolean) => stored.update((current) => ({ ...current, paused })),
    consolidatedAt: (workspace: string) => stored.read().consolidatedAt[idFrom(workspace)] ?? 0,
    noteConsolidated: (workspace: string) =>
      stored.update((current) => ({
        ...current,
        consolidatedAt: { ...current.consolidatedAt, [idFrom(workspace)]: state.now() },
      })),
  }
}

export type Learning = ReturnType<typeof openLearning>
