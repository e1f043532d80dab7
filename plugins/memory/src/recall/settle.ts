// After a turn, records which reminders came and which memories were of use.
import type { SettledTurn } from 'dsh-persona-core-state'
import type { MemoryRuntime } from '../runtime.ts'
import { isPersonal } from '../store/memory.ts'
import type { MemoryStore } from '../store/memory-store.ts'
import { MemoryWriter } from '../store/writer.ts'
import { audienceOf, searchable } from './audience.ts'
import { queryOf } from './cues.ts'
import { findRelevant } from './find.ts'
import { remindedIdIn } from './reminder-cues.ts'

export async function recordRecall({ state, config, file }: MemoryRuntime, turn: SettledTurn): Promise<void> {
  const remindedIds = turn.sent.flatMap((key) => remindedIdIn(key) ?? [])
  // Counting uses can wait for the next message, which must know of a reminder so as not to repeat it.
  if (remindedIds.length === 0) await state.giveWay()
  // A memory that the briefing holds is not sent again, so use is judged by relevance and not by what was sent.
  const relevant = findRelevant(await file.read(), {
    query: queryOf(turn.message),
    limit: config.capture ? config.recallLimit : 0,
    accepts: searchable(audienceOf(state, turn.session.workspace, turn)),
    midTask: turn.perception.midTask,
  })
  const used = relevant.filter((memory) =>
    state.policy.allows({
      use: 'learn',
      what: { personal: isPersonal(memory), workspace: memory.workspace },
      from: turn,
    }),
  )

  function entriesFor(store: MemoryStore) {
    const writer = new MemoryWriter(store, turn.now)
    for (const memory of used.flatMap(({ id }) => store.get(id) ?? [])) writer.noteUsed(memory)
    for (const reminder of remindedIds.flatMap((id) => store.get(id) ?? []))
      writer.update(reminder, { remindedAt: new Date(turn.now).toISOString() })
    return { entries: writer.entries, result: undefined }
  }

  // Most turns have nothing to record, and need not take the file's lock.
  const store = await file.read()
  if (!store.newer && entriesFor(store).entries.length > 0) await file.append(entriesFor)
}
