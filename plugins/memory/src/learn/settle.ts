// What memory does once a turn is over, apart from having it reviewed.
import type { JobKind, SettledTurn } from 'dsh-persona-core-state'
import { writeStandIn } from '../journal/stand-in.ts'
import { LAYER, type MemoryRuntime } from '../runtime.ts'
import { idFrom } from '../store/memory.ts'
import { backfillKeywords } from './backfill.ts'
import { consolidate, isDue } from './consolidate.ts'
import { answerOn, decide, topicsIn } from './emergent.ts'

export function jobsOf(runtime: MemoryRuntime): Record<string, JobKind> {
  return {
    'memory.decide': { run: (job) => decide(runtime, job) },
    'memory.consolidate': { run: (job) => consolidate(runtime, job) },
  }
}

export async function settle(runtime: MemoryRuntime, turn: SettledTurn): Promise<void> {
  const { state, config, file, learning } = runtime
  if (!config.capture || !turn.route) return
  const { workspace } = turn.session
  const store = await file.read()

  if (state.policy.allows({ use: 'learn', what: { workspace, personal: true }, from: turn })) {
    // After a tool call, what she says of herself may be something that she read.
    if (turn.reply && turn.appraisal.personal && !turn.usedTools)
      for (const topic of new Set(turn.messages.flatMap(topicsIn)))
        if (!answerOn(state, store, topic, workspace))
          await state.enqueue('memory.decide', turn, { data: topic })

    const last = learning.consolidatedAt(workspace)
    if (isDue(store, turn.session, last, turn.now)) {
      await state.enqueue('memory.consolidate', turn, {
        key: `memory.consolidate:${idFrom(workspace)}`,
        data: last,
      })
      // Noted now, so that a model that keeps failing is not set to it again after every turn.
      await learning.noteConsolidated(workspace)
    }
  }

  state.defer(LAYER, backfillKeywords(runtime, turn))
  await writeStandIn(runtime, turn)
}
