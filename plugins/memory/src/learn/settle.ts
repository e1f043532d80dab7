// What memory does once a turn is over, apart from having it reviewed.
import type { JobKind, SettledTurn } from 'dsh-persona-core-state'
import { writeStandIn } from '../journal/stand-in.ts'
import type { MemoryRuntime } from '../runtime.ts'
import { idFrom } from '../store/memory.ts'
import { backfillKeywords, lackingKeywords } from './backfill.ts'
import { consolidate, isDue } from './consolidate.ts'
import { answerOn, decide, topicsIn } from './emergent.ts'

export function jobsOf(runtime: MemoryRuntime): Record<string, JobKind> {
  return {
    'memory.decide': { run: (job) => decide(runtime, job) },
    'memory.consolidate': { run: (job) => consolidate(runtime, job) },
    'memory.keywords': { run: (job) => backfillKeywords(runtime, job) },
  }
}

/** Each of these jobs shows personal memories to a model, or stores one. */
async function enqueueJobs(runtime: MemoryRuntime, turn: SettledTurn): Promise<void> {
  const { state, file, learning } = runtime
  const { workspace } = turn.session
  if (!state.policy.allows({ use: 'learn', what: { workspace, personal: true }, from: turn })) return
  const store = await file.read()
  const enqueueOnce = (kind: string, data?: unknown) =>
    state.enqueue(kind, turn, { key: `${kind}:${idFrom(workspace)}`, data })

  // After a tool call, what she says of herself may be something that she read.
  if (turn.reply && turn.appraisal.personal && !turn.usedTools)
    for (const topic of new Set(turn.messages.flatMap(topicsIn)))
      if (!answerOn(state, store, topic, workspace))
        await state.enqueue('memory.decide', turn, { data: topic })

  if (lackingKeywords(runtime, store, turn.session).length > 0) await enqueueOnce('memory.keywords')

  const last = learning.consolidatedAt(workspace)
  if (!isDue(store, turn.session, last, turn.now)) return
  await enqueueOnce('memory.consolidate', last)
  // Noted now, so that a model that keeps failing is not set to it again after every turn.
  await learning.noteConsolidated(workspace)
}

export async function settle(runtime: MemoryRuntime, turn: SettledTurn): Promise<void> {
  if (runtime.config.capture && turn.route)
    await Promise.all([writeStandIn(runtime, turn), enqueueJobs(runtime, turn)])
}
