// The part of her voice that the section leaves out, because it changes with the mode, the stage or her mood.

import { ownLanguage, type Persona, resolveVoice, sameValue } from '@persona-core/schema'
import type { Composing, Cue } from 'dsh-persona-core-state'
import { truncateToTokens } from './truncate.ts'
import { baseVoice, describeBans, describeWording } from './wording.ts'

// A cue over the budget would be dropped whole, so each is kept well under it.
const MAX_STYLE_TOKENS = 80
const MAX_BANS = 20

/** The three parts change at different rates, and have a key each so that a switch of mode does not resend the rest. */
export function voiceCues({ persona, perception, appraisal, voice }: Composing): Cue[] {
  const { mode } = perception
  const base = baseVoice(persona, voice.language)
  const styleOf = (part: Partial<Persona>) =>
    resolveVoice(
      { name: persona.name, language: ownLanguage(persona), ...part },
      { mode, stage: appraisal.stage, language: voice.language },
    ).style
  const modeStyle = styleOf({ modes: persona.modes })

  const { distant } = appraisal
  // "Teases freely" must not stand beside a note that tells her to be gentle, or short.
  const mayBanter = !distant && perception.distress === 'none' && appraisal.coldness === 0
  const leftOut = [
    ...base.style,
    ...modeStyle,
    ...(mayBanter ? [] : styleOf({ relationship: persona.relationship })),
  ]
  const askedStyle = styleOf({ learned: persona.learned })
  const otherStyle = voice.style.filter((note) => !leftOut.includes(note) && !askedStyle.includes(note))
  const stage = distant ? undefined : persona.relationship?.stages?.[appraisal.stage]
  const bans = voice.banned.filter((ban) => !base.banned.some((old) => sameValue(old, ban)))
  // The history may still hold a name that she is not to use for now.
  const dropsName =
    !voice.address &&
    resolveVoice(persona, { mode, stage: appraisal.stage, language: voice.language }).address

  // Her wording does not carry into another language, but the model still needs to know how polite to be.
  const politeness = voice.politeness ?? resolveVoice(persona, { mode, stage: appraisal.stage }).politeness

  const parts = {
    mode: persona.modes
      ? [`${mode} mode`, ...(mayBanter || mode === 'work' ? modeStyle.map(truncateStyle) : [])]
      : [],
    voice: [
      stage && `relationship: ${stage.name}`,
      // The section names no register, so this is the one place that does.
      ...describeWording({ ...voice, politeness }, { ...base, politeness: undefined }),
      dropsName && 'use no name or nickname for the user',
      newestFirst(otherStyle),
      // Code cannot tell that "no wry asides" contradicts a mode's style, so the model is told which wins.
      askedStyle.length > 0 && `as the user asked, over any other style: ${newestFirst(askedStyle)}`,
    ],
    avoid: [describeBans(bans.slice(-MAX_BANS))],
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

const truncateStyle = (note: string) => truncateToTokens(note, MAX_STYLE_TOKENS)
const newestFirst = (notes: readonly string[]) => truncateStyle(notes.toReversed().join(' '))
