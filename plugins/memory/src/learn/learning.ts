import type { PersonaState } from 'dsh-persona-core-state'
import * as v from 'valibot'
import { idFrom } from '../store/memory.ts'

const Stored = v.object({
  /** The service reads a pause that release 0.1.0 stored here, so it must survive a rewrite. */
  paused: v.boolean(),
  /** By a hash of the workspace, whose name may be a client's. */
  consolidatedAt: v.record(v.string(), v.number()),
  keywordsFailedAt: v.optional(v.number()),
})

/** Whether she learns by herself, and when she last did the chores that go with it. */
export function openLearning(state: PersonaState, capture: boolean) {
  const stored = state.document<v.InferOutput<typeof Stored>>('memory/learning.json', {
    version: 1,
    schema: Stored,
    initial: { paused: false, consolidatedAt: {} },
  })
  const status = (): 'on' | 'paused' | 'off' =>
    capture ? (state.learning.isPaused() ? 'paused' : 'on') : 'off'
  return {
    status,
    isOn: () => status() === 'on',
    pause: (paused: boolean) => state.learning.pause(paused),
    consolidatedAt: (workspace: string) => stored.read().consolidatedAt[idFrom(workspace)] ?? 0,
    noteConsolidated: (workspace: string) =>
      stored.update((current) => ({
        ...current,
        consolidatedAt: { ...current.consolidatedAt, [idFrom(workspace)]: state.now() },
      })),
    keywordsFailedAt: () => stored.read().keywordsFailedAt ?? 0,
    async noteKeywordsFailed() {
      await stored.update((current) => ({ ...current, keywordsFailedAt: state.now() }))
    },
  }
}
