// The choices that the commands accept and the page offers.
import type { ChatPart, Light } from '../contract/index.ts'

export const PARTS: readonly ChatPart[] = ['mark', 'picture', 'mood', 'light', 'reply', 'panel', 'setup']
export const SPEEDS: readonly Light['speed'][] = ['slow', 'medium', 'fast']
export const WIDTHS: readonly Light['width'][] = ['thin', 'regular', 'thick']

/** Mid tones, which show on both of dsh's themes. */
export const PRESET_COLOURS = {
  blue: '#4d6bfe',
  teal: '#14b8a6',
  green: '#22c55e',
  amber: '#f59e0b',
  pink: '#ec4899',
  violet: '#8b5cf6',
}

export const DEFAULT_LIGHT: Light = { colour: 'mood', speed: 'medium', width: 'regular' }

/** `#rrggbb` from a hex value as people type it: short, in capitals or full width, or without its `#`. */
export function hexColour(typed: string): string | undefined {
  const digits = /^#?([\da-f]{3}|[\da-f]{6})$/.exec(typed.normalize('NFKC').trim().toLowerCase())?.[1]
  return digits && `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`
}

export function lightColour(typed: string): string | undefined {
  return typed === 'mood' || Object.hasOwn(PRESET_COLOURS, typed) ? typed : hexColour(typed)
}
