// What persona.yaml says about the user. It is told in personal cues and not in the section, so that discreet mode
// can withhold it without moving the prompt's prefix.

import type { Cue, Situation } from 'dsh-persona-core-state'
import { quoted } from './wording.ts'

/** Part of the briefing, since a long `bio` would never fit the budget of ordinary cues. */
const ABOUT_THE_USER = { priority: 80, standing: true, personal: true, briefing: true }

/** The address has a key of its own, so that a new stage does not send the `bio` again. */
export function userCues({ persona, voice }: Pick<Situation, 'persona' | 'voice'>): Cue[] {
  const { name, occupation, bio } = persona.user ?? {}
  const details = Object.entries({ name, occupation, bio })
    .flatMap(([label, value]) => (value ? `${label}: ${value}` : []))
    .join('; ')
  const cues = [
    details && { key: 'user', text: 'About the user; use it only where it matters:', quote: details },
    voice.address && { key: 'address', text: `call the user ${quoted([voice.address])}` },
  ]
  return cues.flatMap((cue) => (cue ? { ...cue, ...ABOUT_THE_USER } : []))
}
