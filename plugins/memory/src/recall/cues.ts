// The memories that one message brings to mind.
import type { Cue, HumanMessage } from 'dsh-persona-core-state'
import type { Config } from '../config.ts'
import type { Memory } from '../store/memory.ts'
import { type Clock, cueOf, withinBudget } from './label.ts'

/** The notes list cues in this order. What was withdrawn comes first, so that nothing after it builds on it. */
export const PRIORITY = {
  withdrawn: 85,
  briefing: 70,
  reminder: 68,
  changed: 65,
  topic: 60,
  recalled: 55,
} as const

/** In characters. A search's time grows with its query, and a request's subject is at its start or its end. */
const QUERY_LENGTH = 600

/** A short message counts whole, code and quotations too. Of a long one, the two ends of their own words do. */
export function queryOf({ text, prose }: Pick<HumanMessage, 'text' | 'prose'>): string {
  const query = text.length <= QUERY_LENGTH ? text : prose || text
  if (query.length <= QUERY_LENGTH) return query
  return `${query.slice(0, QUERY_LENGTH / 2)}\n${query.slice(-QUERY_LENGTH / 2)}`.toWellFormed()
}

/** For relevant memories, best first, as far as `recallTokens` goes. */
export function recalledCues(relevant: readonly Memory[], clock: Clock, config: Config): Cue[] {
  const cues = relevant.map((memory, place) => cueOf(memory, clock, PRIORITY.recalled - place))
  return withinBudget(cues, config.recallTokens)
}
