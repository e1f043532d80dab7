// Finds the memories for a list, and words them for a command's answer.

import * as v from 'valibot'
import { messages } from '../languages/messages.ts'
import { queryOf } from '../recall/cues.ts'
import { textOf } from '../recall/label.ts'
import { formatDue, openReminders } from '../reminders/due.ts'
import { isObservation, KINDS, type Memory } from '../store/memory.ts'
import type { MemoryStore } from '../store/memory-store.ts'
import { type Listed, type Listing, SHOWS, type Show } from './api.ts'
import type { MemoryTest } from './visibility.ts'

/** Nobody pages further through the results of a search. */
const MOST_FOUND = 200
/** Stray matches of a letter or two trail far behind the real ones. */
const SHARE_OF_BEST = 0.3

export const Filter = v.object({
  query: v.optional(v.pipe(v.string(), v.trim()), ''),
  kind: v.optional(v.picklist(KINDS)),
  show: v.optional(v.picklist(SHOWS), 'current'),
  /** Only those kept in this workspace or, for `null`, everywhere. */
  workspace: v.nullish(v.string()),
  offset: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0)), 0),
  limit: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(100)), 20),
})
export type Filter = v.InferOutput<typeof Filter>

const SHOWN: Record<Show, MemoryTest> = {
  current: () => true,
  superseded: () => true,
  pinned: ({ pinned }) => pinned === true,
  observations: isObservation,
  reminders: ({ remind, closedAt }) => remind === true && !closedAt,
}

export function listed(store: MemoryStore, memory: Memory): Listed {
  const { basis: _basis, supersedes: _supersedes, ...shown } = memory
  return {
    ...shown,
    text: textOf(memory),
    current: !store.isSuperseded(memory),
    versions: store.historyOf(memory).length,
    observation: isObservation(memory),
  }
}

/** What waits for the user comes first, and then what is always in her view. */
const groupOf = ({ withheldAt, kind, pinned }: Memory) =>
  withheldAt ? 0 : kind === 'rule' ? 1 : pinned ? 2 : 3

function find(store: MemoryStore, { query, show }: Filter, accepts: MemoryTest): Memory[] {
  if (query) {
    const hits = store.index.search(queryOf({ text: query, prose: query }), MOST_FOUND + 1, accepts)
    return hits
      .filter(({ score }) => score >= SHARE_OF_BEST * (hits[0]?.score ?? 0))
      .map(({ memory }) => memory)
  }
  if (show === 'reminders') return openReminders(store).filter(accepts)
  return store.all
    .filter(accepts)
    .reverse()
    .sort((a, b) => groupOf(a) - groupOf(b))
}

/** Best match first. Without a query, reminders go by their dates and all else newest first. */
export function list(store: MemoryStore, filter: Filter, isVisible: MemoryTest): Listing {
  const { kind, show, workspace, offset, limit } = filter
  const found = find(
    store,
    filter,
    (memory) =>
      (kind === undefined || memory.kind === kind) &&
      (workspace === undefined || (memory.workspace ?? null) === workspace) &&
      store.isSuperseded(memory) === (show === 'superseded') &&
      SHOWN[show](memory) &&
      isVisible(memory),
  )
  const capped = filter.query !== '' && found.length > MOST_FOUND
  const counted = capped ? found.slice(0, MOST_FOUND) : found
  return {
    total: counted.length,
    ...(capped && { capped }),
    memories: counted.slice(offset, offset + limit).map((memory) => listed(store, memory)),
  }
}

export function lineOf(memory: Listed): string {
  const { id, kind, text, workspace, remind, due, proposedKind } = memory
  const words = messages().listing
  const marks = [
    remind ? words.reminder : words.kinds[kind],
    workspace ? words.here : words.everywhere,
    memory.observation && (proposedKind ? words.offeredAs(words.kinds[proposedKind]) : words.observation),
    due && words.due(formatDue(due)),
    memory.pinned && words.pinned,
    memory.closedAt && (remind ? words.done : words.resolved),
    memory.withheldAt && words.withheld,
    !memory.current && words.superseded,
  ]
  return `${id}  [${marks.filter(Boolean).join(', ')}] ${text.replace(/\s*\n\s*/g, ' ')}`
}

export function detailOf(memory: Listed): string {
  const { how, session, turn, edited } = memory.source
  const words = messages().listing
  const details = [
    `${words.origins[how]} ${memory.createdAt.slice(0, 10)}`,
    edited && words.edited,
    session && words.session(session),
    turn !== undefined && words.turn(turn),
    words.importance(memory.importance),
    words.restsOn[memory.author],
  ]
  return `${lineOf(memory)}\n  ${details.filter(Boolean).join(', ')}`
}
