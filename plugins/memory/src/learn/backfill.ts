// Has a model write keywords for the memories that came without: those saved by hand or tool, imported, or stored
// by an earlier release. It needs no job, because the store itself says what is left to do.
import type { SettledTurn } from 'dsh-persona-core-state'
import { textOf } from '../recall/label.ts'
import type { MemoryRuntime } from '../runtime.ts'
import { maskAndBound } from '../store/admission.ts'
import { DAY, isPersonal, type Memory } from '../store/memory.ts'
import type { MemoryStore } from '../store/memory-store.ts'
import { keywordsQuestion } from './keywords.ts'

/** The answer for this many takes well under the minute that a call is given. */
const BATCH = 20
/** About 20,000 tokens, so that a large import leaves most of the daily cap to learning. */
const MOST_A_DAY = 200
/** After a failure, a model that is down or does not understand is not asked again at every turn. */
const RETRY_MS = 60 * 60_000

/** The newest come first, since the user has just shown that they matter. */
function nextBatch({ state }: MemoryRuntime, store: MemoryStore, turn: SettledTurn): Memory[] {
  const { workspace: here, confidential } = turn.session
  const now = state.now()
  const doneToday = store.all.filter(
    ({ keywordsAt }) => keywordsAt && Math.abs(now - Date.parse(keywordsAt)) < DAY,
  )
  const lacksKeywords = (memory: Memory) => {
    const { workspace, keywordsAt, closedAt } = memory
    if (keywordsAt || closedAt || (workspace !== undefined && workspace !== here)) return false
    const what = { workspace, personal: isPersonal(memory) }
    // A confidential workspace is read by its own conversation's model, and any other may be read by another.
    const maySend =
      confidential || state.policy.allows({ use: 'send', what: { workspace: workspace ?? memory.saidIn } })
    return maySend && state.policy.allows({ use: 'learn', what, from: turn })
  }
  // Rules and the portrait are always in view, so nothing has to find them.
  const kinds = ['user', 'relationship', 'self', 'project', 'thread', 'plan'] as const
  return store.newest(kinds, Math.min(BATCH, MOST_A_DAY - doneToday.length), lacksKeywords)
}

export async function backfillKeywords(runtime: MemoryRuntime, turn: SettledTurn): Promise<void> {
  const { state, file, learning } = runtime
  while (learning.isOn() && Math.abs(state.now() - learning.keywordsTriedAt()) >= RETRY_MS) {
    const batch = nextBatch(runtime, await file.read(), turn)
    if (batch.length === 0) return
    // Noted first, which also keeps the next turn and other processes from asking for the same ones.
    await learning.noteKeywordsTried(state.now())
    const question = keywordsQuestion(batch.map(textOf))
    // The service has recorded a failure, and /persona usage shows it.
    const answer = await state
      .ask(question, { route: turn.route, session: turn.session })
      .catch(() => undefined)
    if (!answer) return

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
    await learning.noteKeywordsTried(undefined)
  }
}
