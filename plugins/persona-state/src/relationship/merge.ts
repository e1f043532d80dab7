import { decode, encode } from '@persona-core/store'
import type { Merged, MergeSide, Merging } from '../contract/index.ts'
import { mergeMessages } from '../languages/merge-messages.ts'
import { HISTORY_FILE, HISTORY_FORMAT, STATE_FILE, STATE_FORMAT, type Stored } from './stored.ts'

/**
 * The closer of the two, from the earlier first day. A sum would count their common past twice, and grow with
 * every merge.
 */
function closerOf(ours: Stored, theirs: Stored): Stored {
  const firstDays = [ours.since, theirs.since].filter((since) => since !== undefined)
  return {
    ...ours,
    closeness: Math.max(ours.closeness, theirs.closeness),
    trust: Math.max(ours.trust, theirs.trust),
    peak: Math.max(ours.peak, theirs.peak),
    since: firstDays.length > 0 ? Math.min(...firstDays) : undefined,
    at: ours.at ?? theirs.at,
  }
}

function pointsOf({ files }: MergeSide) {
  return (files.get(HISTORY_FILE)?.toString().split('\n') ?? []).flatMap((line) => {
    try {
      return [decode(HISTORY_FORMAT, line.trim())]
    } catch {
      // As in any log, a line that cannot be read costs no other.
      return []
    }
  })
}

export function mergeRelationship(merging: Merging): Merged {
  const ours = merging.ours.document(STATE_FILE, STATE_FORMAT)
  const merged = closerOf(ours, merging.theirs.document(STATE_FILE, STATE_FORMAT))
  const keys = ['closeness', 'trust', 'peak', 'since'] as const
  if (keys.every((key) => merged[key] === ours[key])) return { files: new Map() }

  const files = new Map([[STATE_FILE, merging.encode(STATE_FORMAT, merged)]])
  // The chart gains only the days before ours began, since two curves over the same days would zigzag.
  const earlier = pointsOf(merging.theirs).filter(({ at }) => at < (ours.since ?? Infinity))
  const lines = earlier.map((point) => `${encode(HISTORY_FORMAT, point)}\n`).join('')
  if (lines) files.set(HISTORY_FILE, Buffer.from(lines + (merging.ours.files.get(HISTORY_FILE) ?? '')))
  return { files, changes: [mergeMessages().relationship] }
}
