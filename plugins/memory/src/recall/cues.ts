import type { Cue, HumanMessage } from 'dsh-persona-core-state'
import type { Config } from '../config.ts'
import { appliesIn, type Memory } from '../store/memory.ts'
import type { MemoryStore } from '../store/memory-store.ts'
import { findRelevant, type Search } from './find.ts'
import { type Clock, cueOf, idIn, withinBudget } from './label.ts'

export const PRIORITY = {
  withdrawn: 85,
  pinned: 70,
  changed: 65,
  topic: 60,
  recalled: 55,
  portrait: 50,
} as const

const QUERY_LENGTH = 600

/** A short message counts whole, code and quotations too. Of a long one, the two ends of their own words do. */
export function queryOf({ text, prose }: Pick<HumanMessage, 'text' | 'prose'>): string {
  const query = text.length <= QUERY_LENGTH ? text : prose || text
  if (query.length <= QUERY_LENGTH) return query
  return `${query.slice(0, QUERY_LENGTH / 2)}\n${query.slice(-QUERY_LENGTH / 2)}`.toWellFormed()
}

export function recalledCues(
  store: MemoryStore,
  search: Omit<Search, 'limit'>,
  clock: Clock,
  config: Config,
): Cue[] {
  if (config.recallLimit === 0) return []
  const memories = findRelevant(store, { ...search, limit: config.recallLimit })
  const cues = memories.map((memory, place) => cueOf(memory, clock, PRIORITY.recalled - place))
  return withinBudget(cues, config.recallTokens)
}

export function pinnedCues(store: MemoryStore, workspace: string, clock: Clock): Cue[] {
  return store
    .prominent()
    .filter((memory) => memory.pinned && store.isCurrent(memory) && appliesIn(memory, workspace))
    .map((memory) => cueOf(memory, clock, PRIORITY.pinned))
}

/** A portrait holds only while all that it was written from does. */
function isUpToDate(store: MemoryStore, portrait: Memory): boolean {
  return (portrait.basis ?? []).every((id) => {
    const memory = store.get(id)
    return memory !== undefined && store.isCurrent(memory)
  })
}

export function portraitIn(store: MemoryStore): Memory | undefined {
  const portrait = store
    .prominent()
    .findLast((memory) => memory.kind === 'portrait' && memory.workspace === undefined)
  return portrait && store.isCurrent(portrait) && isUpToDate(store, portrait) ? portrait : undefined
}

/** A session is given one portrait, and not each later edition. */
export function portraitCues(store: MemoryStore, seen: readonly string[], clock: Clock): Cue[] {
  const portrait = portraitIn(store)
  const has = seen.some((key) => {
    const held = key.startsWith('portrait:') && store.get(idIn(key) ?? '')
    return held && isUpToDate(store, held)
  })
  return portrait && !has ? [cueOf(portrait, clock, PRIORITY.portrait)] : []
}

/**
 * Brings up to date what the model has `seen` in this session. Each memory has a cue of its own, and the service
 * sends only those whose text differs, so one change costs one line.
 */
export function correctionCues(
  store: MemoryStore,
  seen: readonly string[],
  workspace: string,
  clock: Clock,
): Cue[] {
  return seen.flatMap((key): Cue[] => {
    const id = idIn(key)
    if (id === undefined) return []
    const withdrawn = (text: string) => ({ key, text, priority: PRIORITY.withdrawn })
    const outdated = withdrawn('This memory is outdated; disregard it.')
    const memory = store.get(id)
    if (!memory || store.latestOf(memory).withheldAt)
      return [withdrawn('The user had this memory forgotten. Never use or mention it.')]
    if (memory.kind === 'portrait') return isUpToDate(store, memory) ? [] : [outdated]
    const latest = store.latestOf(memory)
    if (!appliesIn(latest, workspace)) return [outdated]
    return [...(latest === memory ? [] : [outdated]), cueOf(latest, clock, PRIORITY.changed)]
  })
}
