import { switchMessages } from '../languages/switch-messages.ts'
import type { Scope } from './switches.ts'

// Reads what follows `/persona off`, `on`, `discreet` and the like, full-width letters and digits included.

const SCOPES: Record<string, Scope> = {
  session: 'session',
  workspace: 'workspace',
  everywhere: 'everywhere',
  global: 'everywhere',
  all: 'everywhere',
}

/** Each unit's spellings, and its length in minutes. */
const UNITS: readonly (readonly [RegExp, number])[] = [
  [/^(?:m|mins?|minutes?|分|分間|分钟)?$/, 1],
  [/^(?:h|hrs?|hours?|時間|小时)$/, 60],
  [/^(?:d|days?|日|天)$/, 24 * 60],
]

const plain = (rest: string) => rest.normalize('NFKC').toLowerCase().replace(/^--/, '')

export function parseScope(rest: string): { scope?: Scope } {
  if (!rest) return {}
  if (!Object.hasOwn(SCOPES, plain(rest))) throw new Error(switchMessages().notScope)
  return { scope: SCOPES[plain(rest)] }
}

export function parseOnOff(rest: string): { on: boolean } {
  if (!['', 'on', 'off'].includes(plain(rest))) throw new Error(switchMessages().notOnOff)
  return { on: plain(rest) !== 'off' }
}

/** `on`, `off`, or a duration such as `45m`, `2 hours` or `1h30m`. A bare number is minutes. */
export function parseDiscreet(rest: string): { on: boolean; minutes?: number } {
  const text = plain(rest).replace(/\s/g, '')
  if (['', 'on', 'off'].includes(text)) return parseOnOff(text)
  const parts = text.length > 40 ? [] : [...text.matchAll(/(\d+(?:\.\d+)?)([^\d.]*)/gy)]
  const minutes = parts.reduce(
    (sum, [, amount, unit = '']) =>
      sum + Number(amount) * (UNITS.find(([name]) => name.test(unit))?.[1] ?? Number.NaN),
    0,
  )
  if (!(minutes > 0) || parts.map(([part]) => part).join('') !== text) {
    throw new Error(switchMessages().notDuration)
  }
  return { on: true, minutes }
}
