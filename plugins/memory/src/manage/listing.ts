import * as v from 'valibot'
import { queryOf } from '../recall/cues.ts'
import { textOf } from '../recall/label.ts'
import { appliesIn, KINDS, type Memory } from '../store/memory.ts'
import type { MemoryStore } from '../store/memory-store.ts'
import type { Listed, Listing } from './api.ts'

const MOST_FOUND = 200
/** Stray matches of a letter or two trail far behind the real ones. */
const SHARE_OF_BEST = 0.3

export const Filter = v.object({
  query: v.optional(v.pipe(v.string(), v.trim()), ''),
  kind: v.optional(v.picklist(KINDS)),
  show: v.optional(v.picklist(['current', 'pinned', 'superseded']), 'current'),
  /** Only those kept in this workspace or, for `null`, everywhere. */
  workspace: v.nullish(v.string()),
  offset: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0)), 0),
  limit: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(100)), 20),
})
export type Filter = v.InferOutput<typeof Filter>

export function listed(store: MemoryStore, memory: Memory): Listed {
  const { basis: _basis, supersedes: _supersedes, ...shown } = memory
  return {
    ...shown,
    text: textOf(memory),
    current: store.isCurrent(memory),
    versions: store.historyOf(memory).length,
  }
}

/** TopHits match first, or else pinned and then newest first. `within` leaves out other workspaces' memories. */
export function list(
  store: MemoryStore,
  { query, kind, show, workspace, offset, limit }: Filter,
  within?: string,
): Listing {
  const accepts = (memory: Memory) =>
    (kind === undefined || memory.kind === kind) &&
    (workspace === undefined || (memory.workspace ?? null) === workspace) &&
    (within === undefined || appliesIn(memory, within)) &&
    (show !== 'pinned' || memory.pinned === true) &&
    store.isCurrent(memory) === (show !== 'superseded')

  let found: Memory[]
  if (query) {
    const hits = store.index.search(queryOf({ text: query, prose: query }), MOST_FOUND, accepts)
    found = hits
      .filter(({ score }) => score >= SHARE_OF_BEST * (hits[0]?.score ?? 0))
      .map(({ memory }) => memory)
  } else {
    const newest = store.all.filter(accepts).reverse()
    found = [...newest.filter(({ pinned }) => pinned), ...newest.filter(({ pinned }) => !pinned)]
  }
  return {
    total: found.length,
    memories: found.slice(offset, offset + limit).map((memory) => listed(store, memory)),
  }
}

export function lineOf({ id, kind, text, workspace, pinned, closedAt, current }: Listed): string {
  const marks = [
    kind,
    workspace ? 'this workspace' : 'everywhere',
    pinned && 'pinned',
    closedAt && 'resolved',
    !current && 'superseded',
  ]
  return `${id}  [${marks.filter(Boolean).join(', ')}] ${text.replace(/\s*\n\s*/g, ' ')}`
}

export function detailOf(memory: Listed): string {
  const { how, session, turn } = memory.source
  const where = [session && `session ${session}`, turn !== undefined && `turn ${turn}`].filter(Boolean)
  return `${lineOf(memory)}\n  ${[`${how} ${memory.createdAt.slice(0, 10)}`, ...where, `importance ${memory.importance}`].join(', ')}`
}
