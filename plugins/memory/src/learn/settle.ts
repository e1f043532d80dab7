import type { JobKind, SettledTurn } from 'dsh-persona-core-state'
import { writeStandIn } from '../journal/stand-in.ts'
import type { MemoryRuntime } from '../runtime.ts'
import { idFrom } from '../store/memory.ts'
import { consolidate, isDue } from './consolidate.ts'
import { distil } from './distil.ts'
import { answerOn, decide, topicsIn } from './emergent.ts'

export function jobsOf(runtime: MemoryRuntime): Record<string, JobKind> {
  const { distilEveryTurns, distilAfterIdleSeconds } = runtime.config
  return {
    'memory.distil': {
      batch: { turns: distilEveryTurns, idleMs: distilAfterIdleSeconds * 1000 },
      run: (job) => distil(runtime, job),
    },
    'memory.decide': { run: (job) => decide(runtime, job) },
    'memory.consolidate': { run: (job) => consolidate(runtime, job) },
  }
}

/** Records what is to be learned from a turn. */
export async function settle(runtime: MemoryRuntime, turn: SettledTurn): Promise<void> {
  const { state, file, learning } = runtime
  if (!learning.isOn() || !turn.route) return
  await state.enqueue('memory.distil', turn)
  await writeStandIn(runtime, turn)

  const store = await file.read()
  const { workspace } = turn.session
  if (turn.reply && turn.appraisal.personal && !turn.appraisal.hold)
    for (const topic of new Set(turn.messages.flatMap(topicsIn)))
      if (!answerOn(store, topic, workspace)) await state.enqueue('memory.decide', turn, { data: topic })

  const last = learning.consolidatedAt(workspace)
  if (!isDue(store, turn.session, last, turn.now)) return
  await state.enqueue('memory.consolidate', turn, {
    key: `memory.consolidate:${idFrom(workspace)}`,
    data: last,
  })
  // Noted now, so that a model that keeps failing is not set to it again after every turn.
  await learning.noteConsolidated(workspace)
}
