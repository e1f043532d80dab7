import { ownLanguage, resolveVoice, sameValue } from '@persona-core/schema'
import type { Cue, Situation } from 'dsh-persona-core-state'
import { clip } from './clip.ts'
import { baseVoice, describeBans, describeWording } from './wording.ts'

// A cue over the budget would be dropped whole, so each is kept well under it.
const STYLE_TOKENS = 80
const NEWEST_BANS = 20

/**
 * How her voice now differs from the section. The three parts change at different rates, and have a key each
 * so that a switch of mode does not send the others again.
 */
export function voiceCues({ persona, perception, appraisal, voice, discreet }: Situation): Cue[] {
  const { mode } = perception
  const known = baseVoice(persona, voice.language)
  const modeOnly = { name: persona.name, language: ownLanguage(persona), modes: persona.modes }
  const modeStyle = resolveVoice(modeOnly, { mode, stage: 0, language: voice.language }).style
  const otherStyle = voice.style.filter((note) => !known.style.includes(note) && !modeStyle.includes(note))

  const distant = discreet || perception.familiarity === 'stranger'
  const stage = distant ? undefined : persona.relationship?.stages?.[appraisal.stage]
  const bans = voice.banned.filter((ban) => !known.banned.some((old) => sameValue(old, ban)))

  const parts = {
    mode: persona.modes ? [`${mode} mode`, ...modeStyle.map(clipStyle)] : [],
    voice: [
      stage && `relationship: ${stage.name}`,
      ...describeWording(voice, known),
      clipStyle(otherStyle.toReversed().join(' ')),
    ],
    avoid: [describeBans(bans.slice(-NEWEST_BANS))],
  }
  return Object.entries(parts)
    .map(([key, phrases]) => ({
      key,
      text: phrases.filter(Boolean).join('; '),
      priority: 80,
      standing: true,
    }))
    .filter(({ text }) => text)
}

const clipStyle = (note: string) => clip(note, STYLE_TOKENS)
