import type { Cue, HumanMessage } from 'dsh-persona-core-state'
import type { Config } from '../config.ts'
import type { Ledger } from '../store/ledger.ts'
import { appliesIn, type Memory } from '../store/memory.ts'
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
  ledger: Ledger,
  search: Omit<Search, 'limit'>,
  clock: Clock,
  config: Config,
): Cue[] {
  if (config.recallLimit === 0) return []
  const memories = findRelevant(ledger, { ...search, limit: config.recallLimit })
  const cues = memories.map((memory, place) => cueOf(memory, clock, PRIORITY.recalled - place))
  return withinBudget(cues, config.recallTokens)
}

export function pinnedCues(ledger: Ledger, workspace: string, clock: Clock): Cue[] {
  return ledger
    .prominent()
    .filter((memory) => memory.pinned && ledger.isCurrent(memory) && appliesIn(memory, workspace))
    .map((memory) => cueOf(memory, clock, PRIORITY.pinned))
}

/** A portrait holds only while all that it was written from does. */
function isSound(ledger: Ledger, portrait: Memory): boolean {
  return (portrait.basis ?? []).every((id) => {
    const memory = ledger.get(id)
    return memory !== undefined && ledger.isCurrent(memory)
  })
}

export function portraitIn(ledger: Ledger): Memory | undefined {
  const portrait = ledger
    .prominent()
    .findLast((memory) => memory.kind === 'portrait' && memory.workspace === undefined)
  return portrait && ledger.isCurrent(portrait) && isSound(ledger, portrait) ? portrait : undefined
}

/** A session is given one portrait, and not each later edition. */
export function portraitCues(ledger: Ledger, seen: readonly string[], clock: Clock): Cue[] {
  const portrait = portraitIn(ledger)
  const has = seen.some((key) => {
    const held = key.startsWith('portrait:') && ledger.get(idIn(key) ?? '')
    return held && isSound(ledger, held)
  })
  return portrait && !has ? [cueOf(portrait, clock, PRIORITY.portrait)] : []
}

/**
 * Brings up to date what the model has `seen` in this session. Each memory has a cue of its own, and the service
 * sends only those whose text differs, so one change costs one line.
 */
export function correctionCues(
  ledger: Ledger,
  seen: readonly string[],
  workspace: string,
  clock: Clock,
): Cue[] {
  return seen.flatMap((key): Cue[] => {
    const id = idIn(key)
    if (id === undefined) return []
    const withdrawn = (text: string) => ({ key, text, priority: PRIORITY.withdrawn })
    const outdated = withdrawn('This memory is outdated; disregard it.')
    const memory = ledger.get(id)
    if (!memory) return [withdrawn('The user had this memory forgotten. Never use or mention it.')]
    if (memory.kind === 'portrait') return isSound(ledger, memory) ? [] : [outdated]
    const latest = ledger.latestOf(memory)
    if (!appliesIn(latest, workspace)) return [outdated]
    return [...(latest === memory ? [] : [outdated]), cueOf(latest, clock, PRIORITY.changed)]
  })
}
