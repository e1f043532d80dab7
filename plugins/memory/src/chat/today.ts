// What memory has for the sidebar's panel.

import { listed as listedEntry } from '../journal/actions.ts'
import { momentOf } from '../manage/saving.ts'
import { isLive } from '../recall/answers.ts'
import { daysUntil, dueReminders } from '../reminders/due.ts'
import type { MemoryRuntime } from '../runtime.ts'
import { isObservation, isThread, type Memory } from '../store/memory.ts'
import type { Today } from './api.ts'
import { toChatMemory } from './chat-memory.ts'
import { isBeingErased } from './undoable-forgetting.ts'

/** A plan this near belongs to the day's outlook. */
const PLAN_DAYS_AHEAD = 7
/** The panel is for a glance, and the Memory tab has the rest. */
const MOST_SHOWN = { matters: 20, journal: 5 }

export const NOTHING_TODAY: Today = { due: [], threads: [], journal: [], waiting: [] }

/** Across all workspaces. */
export async function todayOf(runtime: MemoryRuntime): Promise<Today> {
  const store = await runtime.file.read()
  const moment = momentOf(runtime)
  const daysTo = ({ due }: Memory) => (due === undefined ? Number.NaN : daysUntil(due, moment))
  const isOpenMatter = (memory: Memory) => !memory.remind && isLive(memory, moment.now)
  // A matter that has just been forgotten keeps its place, where its Undo button is.
  const isLeaving = (memory: Memory) => isThread(memory) && isBeingErased(store, memory)
  const matters = store.all.filter(
    (memory) => isThread(memory) && (store.isCurrent(memory) || isLeaving(memory)),
  )
  const open = matters.filter(isOpenMatter).reverse()
  const reminders = [
    ...dueReminders(store, moment),
    ...matters.filter((memory) => memory.remind && isLeaving(memory)),
  ]
  const isNear = (memory: Memory) => daysTo(memory) >= 0 && daysTo(memory) <= PLAN_DAYS_AHEAD
  const due = [...reminders, ...open.filter(isNear)].sort((a, b) =>
    (a.due ?? '9').localeCompare(b.due ?? '9'),
  )
  const waitsForUser = (memory: Memory) =>
    !store.isSuperseded(memory) &&
    !isLeaving(memory) &&
    (memory.withheldAt !== undefined || (isObservation(memory) && memory.proposedKind !== undefined))
  const shown = (memories: readonly Memory[]) =>
    memories.slice(0, MOST_SHOWN.matters).map((memory) => toChatMemory(store, memory))
  return {
    due: due.map((memory) => ({ ...toChatMemory(store, memory), overdue: daysTo(memory) < 0 })),
    threads: shown(open.filter((memory) => !isNear(memory))),
    journal: runtime.journal.entries().slice(-MOST_SHOWN.journal).toReversed().map(listedEntry),
    waiting: shown(store.all.filter(waitsForUser).reverse()),
  }
}
