import type { PersonaState } from 'dsh-persona-core-state'
import * as v from 'valibot'
import { idFrom } from '../store/memory.ts'

const Stored = v.object({
  /** As 0.1.0 stored the pause. The service reads it until its own switch is first used. */
  paused: v.boolean(),
  /** By a hash of the workspace, whose name may be a client's. */
  consolidatedAt: v.record(v.string(), v.number()),
})

/** Whether she learns by herself, and when she last put her memories in order. */
export function openLearning(state: Pick<PersonaState, 'document' | 'now' | 'learning'>, capture: boolean) {
  const stored = state.document('memory/learning.json', {
    version: 1,
    schema: Stored,
    initial: { paused: false, consolidatedAt: {} },
  })
  return {
    isOn: () => capture && !state.learning.isPaused(),
    status: () =>
      (capture ? (state.learning.isPaused() ? 'paused' : 'on') : 'off') as 'on' | 'paused' | 'off',
    pause: state.learning.pause,
    consolidatedAt: (workspace: string) => stored.read().consolidatedAt[idFrom(workspace)] ?? 0,
    noteConsolidated: (workspace: string) =>
      stored.update((current) => ({
        ...current,
        consolidatedAt: { ...current.consolidatedAt, [idFrom(workspace)]: state.now() },
      })),
  }
}

export type Learning = ReturnType<typeof openLearning>
