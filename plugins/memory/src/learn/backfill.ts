// Has a model write keywords for the memories that came without: those saved by hand or tool, imported, or stored
// by an earlier release.
import type { Job } from 'dsh-persona-core-state'
import { textOf } from '../recall/label.ts'
import type { MemoryRuntime } from '../runtime.ts'
import { maskAndBound } from '../store/admission.ts'
import { DAY, type Memory } from '../store/memory.ts'
import type { MemoryStore } from '../store/memory-store.ts'
import type { Place } from '../store/scope.ts'
import { keywordsQuestion } from './keywords.ts'
import { readableFrom } from './known-memories.ts'

/** The answer for this many takes well under the minute that a call is given. */
const BATCH = 20
/** About 20,000 tokens, so that a large import leaves most of the daily cap to learning. */
const MOST_A_DAY = 200
/** After a failure, a model that is down or does not understand is not asked again at every turn. */
const RETRY_MS = 60 * 60_000
/** Rules and the portrait are always in view, so nothing has to find them. */
const SEARCHED_KINDS = ['user', 'relationship', 'self', 'project', 'thread', 'plan'] as const

/** The memories to ask about next. The newest come first, since the user has just shown that they matter. */
export function lackingKeywords(
  { state, learning }: MemoryRuntime,
  store: MemoryStore,
  place: Place,
): Memory[] {
  const now = state.now()
  if (!learning.isOn() || Math.abs(now - learning.keywordsFailedAt()) < RETRY_MS) return []
  const isReadable = readableFrom(state, place)
  const batch = store.newest(
    SEARCHED_KINDS,
    BATCH,
    (memory) => !memory.keywordsAt && !memory.closedAt && isReadable(memory),
  )
  if (batch.length === 0) return []
  const dayAgo = new Date(now - DAY).toISOString()
  const doneToday = store.all.filter(({ keywordsAt = '' }) => keywordsAt > dayAgo).length
  return batch.slice(0, Math.max(0, MOST_A_DAY - doneToday))
}

export async function backfillKeywords(runtime: MemoryRuntime, job: Job): Promise<void> {
  const { state, file, learning } = runtime
  for (;;) {
    const batch = lackingKeywords(runtime, await file.read(), job)
    if (batch.length === 0) return
    const answer = await job.ask(keywordsQuestion(batch.map(textOf))).catch((error) => {
      if (job.signal.aborted) throw error
    })
    // The store itself says what is left to do, so the job need not wait for a retry. /persona usage has the cause.
    if (!answer) return learning.noteKeywordsFailed()

    const keywordsAt = new Date(state.now()).toISOString()
    await file.append((store) => {
      const entries = batch.flatMap(({ id, text, keywords = [] }, index) => {
        // It may have been forgotten or edited while the model wrote.
        if (store.get(id)?.text !== text) return []
        const written = maskAndBound({ text, keywords: [...(answer.keywords[index + 1] ?? []), ...keywords] })
        return [{ update: id, keywords: written.keywords, keywordsAt }]
      })
      return { entries, result: undefined }
    })
  }
}
