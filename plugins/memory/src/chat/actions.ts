// What the user can do to a memory under a reply and in the panel. Each change can be undone.
import { isAbsolute } from 'node:path'
import type { Action } from 'dsh-persona-core-state'
import * as v from 'valibot'
import { inChatMessages } from '../languages/in-chat-messages.ts'
import { ById, lookUp, lookUpLatest, momentOf, placedIn, revise, withDates } from '../manage/saving.ts'
import type { MemoryRuntime } from '../runtime.ts'
import { Id, Text } from '../store/format.ts'
import { isObservation } from '../store/memory.ts'
import type { Revised, Today } from './api.ts'
import { NOTHING_TODAY, todayOf } from './today.ts'
import type { UndoableForgetting } from './undoable-forgetting.ts'

const Workspace = v.nullable(v.pipe(v.string(), v.maxLength(4096), v.check(isAbsolute)))

export function chatActions(runtime: MemoryRuntime, forgetting: UndoableForgetting): Action[] {
  const { state, file } = runtime

  async function change(id: string, changesTo: Parameters<typeof revise>[2]): Promise<Revised> {
    const { memory, added } = await revise(runtime, id, changesTo)
    return { id: memory.id, replaced: added ? id : null }
  }

  const today = {
    name: 'memory.today',
    input: v.object({}),
    // An empty answer takes the place of what is on screen, where a refusal would leave it there.
    run: (_, caller) =>
      state.policy.allows({ use: 'show', what: { personal: true }, to: { ...caller, revealed: false } })
        ? todayOf(runtime)
        : NOTHING_TODAY,
  } satisfies Action<object, Today>

  const correcting = {
    name: 'memory.correct',
    input: v.object({ id: Id, text: Text }),
    async run({ id, text }) {
      const { kind, importance, source, due } = lookUpLatest(await file.read(), id)
      const dated = await withDates({ text, kind, importance, source, author: 'user' }, momentOf(runtime))
      return change(id, () => ({ text: dated.text, due: dated.due ?? due, author: 'user' }))
    },
  } satisfies Action<{ id: string; text: string }, Revised>

  const moving = {
    name: 'memory.move',
    input: v.object({ id: Id, workspace: Workspace }),
    run: ({ id, workspace }) =>
      change(id, (memory) => {
        const home = memory.workspace ?? memory.saidIn
        if (isObservation(memory)) throw new Error(inChatMessages().observationStays)
        if (workspace !== home && !state.policy.allows({ use: 'send', what: { workspace: home } }))
          throw new Error(inChatMessages().confidentialStays)
        return placedIn(workspace ?? undefined, home)
      }),
  } satisfies Action<{ id: string; workspace: string | null }, Revised>

  const reverting = {
    name: 'memory.revert',
    input: v.object({ id: Id, to: Id }),
    async run({ id, to }) {
      const store = await file.read()
      const { text, kind, proposedKind, author, due, keywords, keywordsAt, workspace, saidIn } = lookUp(
        store,
        to,
      )
      if (!lookUpLatest(store, id).supersedes?.includes(to)) throw new Error(inChatMessages().changedSince)
      const earlier = { text, kind: proposedKind ?? kind, author, due, keywords, keywordsAt }
      return change(id, () => ({ ...earlier, ...placedIn(workspace, saidIn) }))
    },
  } satisfies Action<{ id: string; to: string }, Revised>

  const forgettingSoon = {
    name: 'memory.forget-soon',
    input: ById,
    run: ({ id }) => forgetting.begin(id).then(() => null),
  } satisfies Action<{ id: string }, null>

  const unforgetting = {
    name: 'memory.unforget',
    input: ById,
    async run({ id }) {
      if (!(await file.read()).get(id)) throw new Error(inChatMessages().erasedAlready)
      return forgetting.undo(id).then(() => null)
    },
  } satisfies Action<{ id: string }, null>

  return [today, correcting, moving, reverting, forgettingSoon, unforgetting]
}
