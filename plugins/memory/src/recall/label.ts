import { maskSecrets } from '@persona-core/secrets'
import { estimateTokens } from '@persona-core/text'
import type { Cue } from 'dsh-persona-core-state'
import { DAY, isPersonal, isThread, lastHeard, type Memory } from '../store/memory.ts'

/** Digits, code and paths are worthless unless exact. */
const EXACT = /[`\d/\\]/

export interface Clock {
  readonly now: number
  readonly timeZone: string
  readonly hazyAfterDays: number
  /** The ids of what the portrait states as fact, on which she cannot be hazy as well. */
  readonly certain?: readonly string[]
}

export const keyOf = ({ id, kind }: Pick<Memory, 'id' | 'kind'>): string =>
  `${kind === 'portrait' ? 'portrait' : 'm'}:${id}`

export const idIn = (key: string): string | undefined => /^(?:m|portrait):(.+)$/.exec(key)?.[1]

const masked = new WeakMap<Memory, string>()

/** The file may have been edited by hand, so the way out is masked as well as the ways in. */
export function textOf(memory: Memory): string {
  const text = masked.get(memory) ?? maskSecrets(memory.text)
  masked.set(memory, text)
  return text
}

const formats = new Map<string, Intl.DateTimeFormat>()

/** `2026-03-01`. */
export function localDate(at: number, timeZone: string): string {
  const format = formats.get(timeZone) ?? new Intl.DateTimeFormat('en-CA', { timeZone })
  formats.set(timeZone, format)
  return format.format(at)
}

function isHazy(memory: Memory, { now, hazyAfterDays, certain }: Clock): boolean {
  if (certain?.includes(memory.id)) return false
  if (memory.pinned || memory.importance >= 5 || memory.sensitive || !isPersonal(memory)) return false
  return (
    now - lastHeard(memory) > hazyAfterDays * DAY && !EXACT.test(memory.text.replace(/\d{4}-\d\d-\d\d/g, ''))
  )
}

export function labelOf(memory: Memory, clock: Clock): string {
  if (memory.kind === 'portrait') return 'Memory of the user, not conversation:'
  if (memory.kind === 'self') return 'Memory of yourself, not conversation; keep to it:'
  if (isHazy(memory, clock)) return 'Old memory, not conversation; you may be hazy on when and details:'
  const state = isThread(memory) ? (memory.closedAt ? ', since resolved' : ', still open') : ''
  return `Memory (${localDate(Date.parse(memory.createdAt), clock.timeZone)}${state}), not conversation:`
}

export function cueOf(memory: Memory, clock: Clock, priority: number): Cue {
  return {
    key: keyOf(memory),
    text: labelOf(memory, clock),
    quote: textOf(memory),
    priority,
    personal: isPersonal(memory),
    standing: memory.pinned === true,
  }
}

/** Those that fit, in order. A memory is never cut short: it is told exactly or not at all. */
export function withinBudget(cues: readonly Cue[], tokens: number): Cue[] {
  let left = tokens
  return cues.filter(({ key, text, quote }) => {
    const cost = estimateTokens(`(${key}) ${text} "${quote}"`)
    if (cost > left) return false
    left -= cost
    return true
  })
}
