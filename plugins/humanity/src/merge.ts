// Joins two machines' anniversaries. The rest of the file is about this machine's own days, and stays.
import type { Merged, MergeSide, Merging } from 'dsh-persona-core-state'
import { holdingAny } from './known-dates.ts'
import { mergeMessages } from './languages/merge-messages.ts'
import {
  type Anniversary,
  FILE,
  FORMAT,
  idOf,
  isRemovedAfter,
  type Stored,
  withAnniversaries,
} from './store.ts'

/** A date that was put back by hand counts as added again. */
function storedIn(side: MergeSide): Stored {
  const stored = side.document(FILE, FORMAT)
  return withAnniversaries(stored, stored.anniversaries)
}

export function merge({ ours: here, theirs: there, forgotten, encode }: Merging): Merged {
  const [ours, theirs] = [storedIn(here), storedIn(there)]
  const removals = { ...ours.removals }
  for (const [id, count] of Object.entries(theirs.removals ?? {}))
    removals[id] = Math.max(count, removals[id] ?? 0)

  const known = new Set(
    [...ours.anniversaries, ...holdingAny(theirs.anniversaries, forgotten.texts)].map(idOf),
  )
  const stands = (anniversary: Anniversary) => !isRemovedAfter(removals[idOf(anniversary)])
  const kept = ours.anniversaries.filter(stands)
  const added = theirs.anniversaries.filter((each) => stands(each) && !known.has(idOf(each)))
  const removed = ours.anniversaries.length - kept.length
  const hasNewCounts = Object.entries(removals).some(([id, count]) => count !== ours.removals?.[id])
  if (added.length + removed === 0 && !hasNewCounts) return { files: new Map() }

  const messages = mergeMessages()
  return {
    files: new Map([[FILE, encode(FORMAT, { ...ours, anniversaries: [...kept, ...added], removals })]]),
    changes: [
      ...(added.length > 0 ? [messages.added(added.length)] : []),
      ...(removed > 0 ? [messages.removed(removed)] : []),
    ],
  }
}
