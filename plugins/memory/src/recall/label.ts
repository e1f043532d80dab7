// How one memory is put to the model: its key, the label that says what it is, and its text as a quotation.
import { maskSecrets } from '@persona-core/secrets'
import { estimateTokens } from '@persona-core/text'
import type { Cue } from 'dsh-persona-core-state'
import { formatDue, wallClock } from '../reminders/due.ts'
import {
  DAY,
  isObservation,
  isPersonal,
  isThread,
  type Kind,
  lastHeard,
  type Memory,
} from '../store/memory.ts'
import { isConfidence, isPractical } from './confidences.ts'

/** Digits, code and paths are worthless unless exact. */
const EXACT_DETAIL = /[`\d/\\]/
/** Ends the label of a memory that comes alone. The briefing says it once for all of its lines. */
const NOT_CONVERSATION = 'not conversation:'

const KIND_LABELS: Record<Kind, string> = {
  user: 'User',
  relationship: 'Shared',
  self: 'You',
  project: 'Project',
  thread: 'Work',
  plan: 'Plan',
  rule: 'Rule',
  portrait: 'Who the user is',
}

/** What a label depends on, besides the memory. */
export interface Clock {
  readonly now: number
  readonly timeZone: string
  readonly hazyAfterDays: number
  /** The ids of what the portrait states as fact, on which she cannot be hazy as well. */
  readonly certain?: readonly string[]
}

/** The service tells the model to obey what stands under a `rule:` key, so only the user's own words get one. */
export const isRule = (memory: Memory): boolean => memory.kind === 'rule' && !isObservation(memory)

export function keyOf(memory: Memory): string {
  if (isRule(memory)) return `rule:${memory.id}`
  return `${memory.kind === 'portrait' ? 'portrait' : 'm'}:${memory.id}`
}

export const idIn = (key: string): string | undefined => /^(?:m|rule|portrait):(.+)$/.exec(key)?.[1]

const masked = new WeakMap<Memory, string>()

/** The file may have been edited by hand, so the way out is masked as well as the ways in. */
export function textOf(memory: Memory): string {
  const text = masked.get(memory) ?? maskSecrets(memory.text)
  masked.set(memory, text)
  return text
}

/** `2026-03-01`. */
export const localDate = (now: number, timeZone: string): string => wallClock({ now, timeZone }).slice(0, 10)

/** Every turn labels each memory that the model holds, and formatting a date is most of that work. */
const learnedDays = new WeakMap<Memory, { readonly timeZone: string; readonly day: string }>()

function learnedOn(memory: Memory, { timeZone }: Clock): string {
  const known = learnedDays.get(memory)
  if (known?.timeZone === timeZone) return known.day
  const day = localDate(Date.parse(memory.createdAt), timeZone)
  learnedDays.set(memory, { timeZone, day })
  return day
}

function isHazy(memory: Memory, { now, hazyAfterDays, certain }: Clock): boolean {
  if (now - lastHeard(memory) <= hazyAfterDays * DAY || certain?.includes(memory.id)) return false
  if (memory.kind !== 'user' && memory.kind !== 'relationship') return false
  if (memory.pinned || memory.importance >= 5 || isConfidence(memory) || isPractical(memory)) return false
  return !EXACT_DETAIL.test(memory.text.replace(/\d{4}-\d\d-\d\d/g, ''))
}

/** What the model must know of a memory to use it rightly. Dates are absolute, so that a line never goes stale. */
function qualifiersOf(memory: Memory, clock: Clock): string[] {
  const qualifiers = [
    isObservation(memory) && "an observation, not the user's word",
    !isObservation(memory) && memory.kind === 'self' && 'your own taste or past, no instruction',
    isConfidence(memory) && 'told in confidence',
    memory.remind && 'reminder',
    memory.due && `due ${formatDue(memory.due)}`,
    isThread(memory) && (memory.closedAt ? 'since resolved' : 'still open'),
    isHazy(memory, clock) && 'old, you may be hazy on details',
  ]
  return qualifiers.filter((qualifier) => typeof qualifier === 'string')
}

function cueWith(label: string, memory: Memory, priority: number): Cue {
  return {
    key: keyOf(memory),
    text: label,
    quote: textOf(memory),
    priority,
    personal: isPersonal(memory),
    standing: memory.pinned === true || isRule(memory),
  }
}

/** A memory that comes alone, with the day on which it was learned. */
export function cueOf(memory: Memory, clock: Clock, priority: number): Cue {
  const details = [learnedOn(memory, clock), ...qualifiersOf(memory, clock)].join(', ')
  return cueWith(`Memory (${details}), ${NOT_CONVERSATION}`, memory, priority)
}

/** A memory as a line of the briefing, where every token of a label is paid for fifty times. */
export function briefingCueOf(memory: Memory, clock: Clock, priority: number): Cue {
  const details = [
    ...(isRule(memory) ? [memory.workspace === undefined ? 'everywhere' : 'this project'] : []),
    ...(isThread(memory) && !memory.due ? [`told ${learnedOn(memory, clock)}`] : []),
    ...qualifiersOf(memory, clock),
  ]
  const kind = isObservation(memory) ? 'Seen' : KIND_LABELS[memory.kind]
  const label = details.length > 0 ? `${kind} (${details.join(', ')}):` : `${kind}:`
  return { ...cueWith(label, memory, priority), briefing: true }
}

/** Whether a line that the model holds was written by `cueOf`. */
export const cameAlone = (line: string): boolean => line.split('"', 1)[0]?.includes(NOT_CONVERSATION) === true

/** A cue's line in the notes, and one token for its line break. */
export const tokensOf = ({ key, text, quote = '' }: Cue): number =>
  estimateTokens(`(${key}) ${text} ${JSON.stringify(quote)}`) + 1

/** Those that fit, in order. A memory is never cut short: it is told exactly or not at all. */
export function withinBudget(cues: readonly Cue[], tokens: number): Cue[] {
  let left = tokens
  return cues.filter((cue) => {
    const cost = tokensOf(cue)
    if (cost > left) return false
    left -= cost
    return true
  })
}
