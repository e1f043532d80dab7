import { ownLanguage, type Persona, resolveVoice, sameValue } from '@persona-core/schema'
import type { Composing, Cue } from 'dsh-persona-core-state'
import { clip } from './clip.ts'
import { baseVoice, describeBans, describeWording, namesRegister } from './wording.ts'

// A cue over the budget would be dropped whole, so each is kept well under it.
const STYLE_TOKENS = 80
const NEWEST_BANS = 20

/**
 * How her voice now differs from the section. The three parts change at different rates, and have a key each
 * so that a switch of mode does not send the others again.
 */
export function voiceCues({ persona, perception, appraisal, voice, held }: Composing): Cue[] {
  const { mode } = perception
  const known = baseVoice(persona, voice.language)
  const styleOf = (part: Partial<Persona>) =>
    resolveVoice(
      { name: persona.name, language: ownLanguage(persona), ...part },
      { mode, stage: appraisal.stage, language: voice.language },
    ).style
  const modeStyle = styleOf({ modes: persona.modes })

  const { distant } = appraisal
  // "Teases freely" must not stand beside a note that tells her to be gentle, or short.
  const atEase = !distant && perception.distress === 'none' && appraisal.coldness === 0
  const untold = [
    ...known.style,
    ...modeStyle,
    ...(atEase ? [] : styleOf({ relationship: persona.relationship })),
  ]
  const otherStyle = voice.style.filter((note) => !untold.includes(note))
  // After replies in one register a model keeps to it, unless it is told the new one in words.
  const assumed = namesRegister(held.voice ?? '') ? { ...known, politeness: undefined } : known
  const stage = distant ? undefined : persona.relationship?.stages?.[appraisal.stage]
  // The section and her examples are in her usual register, and would otherwise contradict the cue.
  const outdatesExamples = Boolean(persona.examples?.length) && voice.politeness !== known.politeness
  const bans = voice.banned.filter((ban) => !known.banned.some((old) => sameValue(old, ban)))

  const parts = {
    mode: persona.modes
      ? [`${mode} mode`, ...(atEase || mode === 'work' ? modeStyle.map(clipStyle) : [])]
      : [],
    voice: [
      stage && `relationship: ${stage.name}`,
      ...describeWording(voice, assumed),
      outdatesExamples && 'this register outranks the persona and its examples',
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
