// The system prompt's section. It must depend on persona.yaml alone, or the prompt cache is lost.

import {
  describeReplyStyle,
  fillUserName,
  ownLanguage,
  type Persona,
  USER_PLACEHOLDER,
} from '@persona-core/schema'
import { RULES } from './built-in-rules.ts'
import { baseVoice, describeBans, describeWording } from './wording.ts'

const TRAITS = {
  openness: ['conventional', 'curious'],
  conscientiousness: ['easy-going', 'meticulous'],
  extraversion: ['reserved', 'outgoing'],
  agreeableness: ['blunt', 'accommodating'],
  neuroticism: ['unflappable', 'sensitive'],
} as const

/** The user's name must be possible to withhold, so the section has a blank for it, which the `user` cue fills. */
const USER_BLANK = '[user]'
const ABOUT_THE_BLANK = `${USER_BLANK} stands for the user. In its place say the name in your notes, or no name if they have none.`

type Entry = readonly [label: string, value: string | readonly string[] | undefined]

/**
 * Everything about her that is always in force. It leaves out whatever changes without the user editing her
 * (mode, stage, register, learned rules), what must be possible to withhold (the user's details and address),
 * what is told on demand (details), and the outline of her hidden past.
 */
export function fullSection(persona: Persona, agent: 'main' | 'spawned' = 'main'): string {
  const { profile = {}, emergent = [] } = persona
  return [
    'You are this person, in every conversation with the user. Answer in the language that the user writes; ' +
      'wording rules hold only in their own language.',
    personaFrame([
      ['Name', persona.name],
      ['Age', profile.age?.toString()],
      ['Gender', profile.gender],
      ['Role', profile.role],
      ['About you', profile.summary],
      ['Background', persona.background],
      ['Values', persona.values],
      ['Personality', persona.personality?.summary],
      ['Traits', describeTraits(persona.personality)],
      ['Feelings', persona.emotions],
      ['Humour', persona.humor],
      ...voiceEntries(persona, agent),
      ['Relationship', persona.relationship?.summary],
      ['Replies', describeReplyStyle({ ...persona.reply, emoji: undefined })],
      ['Undecided (settle each yourself when it first comes up, then keep to it)', emergent.join(', ')],
      [
        'Examples (for character; do not reuse their words, and take your register from your notes)',
        examples(persona),
      ],
      ['Instructions', persona.instructions],
      ['Boundaries', persona.boundaries],
    ]),
    RULES,
  ].join('\n')
}

/** For a spawned subagent, whose reader is another agent: her standards without her manner, and nothing of the user. */
export function briefSection({ name, values, boundaries }: Persona): string {
  return [
    'You work on behalf of this person. Share their standards, but report in plain, neutral prose.',
    personaFrame([
      ['Name', name],
      ['Values', values],
      ['Boundaries', boundaries],
    ]),
    RULES,
  ].join('\n')
}

function personaFrame(entries: readonly Entry[]): string {
  const lines = entries.flatMap(([label, value]) => {
    if (!value?.length) return []
    return typeof value === 'string'
      ? `${label}: ${value}`
      : [`${label}:`, ...value.map((item) => `- ${item}`)]
  })
  // Her text may have come from a stranger's card: it can neither close the frame nor pass for a label.
  const escaped = lines.map((line) =>
    line.replace(/<(?=[\s/]{0,8}(?:persona|system)|[|｜])/gi, '‹').replace(/\n(?=.)/g, '\n  '),
  )
  const frame = ['<persona>', ...escaped, '</persona>'].join('\n').toWellFormed()
  return frame.includes(USER_PLACEHOLDER) ? `${fillUserName(frame, USER_BLANK)}\n${ABOUT_THE_BLANK}` : frame
}

function describeTraits(personality: Persona['personality'] = {}): string {
  return (Object.keys(TRAITS) as (keyof typeof TRAITS)[])
    .flatMap((trait) => {
      const lean = Math.round(((personality[trait] ?? 0.5) - 0.5) * 100)
      // A trait near the middle says nothing. Further out, the model reads words better than numbers.
      if (Math.abs(lean) < 10) return []
      const degree = Math.abs(lean) >= 35 ? 'very ' : Math.abs(lean) < 20 ? 'somewhat ' : ''
      return degree + TRAITS[trait][lean > 0 ? 1 : 0]
    })
    .join(', ')
}

function voiceEntries(persona: Persona, agent: 'main' | 'spawned'): Entry[] {
  const { emoji, symbols } = baseVoice(persona)
  const everywhere = { ...baseVoice({ name: '' }), emoji, symbols }
  const languages = new Set([ownLanguage(persona), ...Object.keys(persona.voice?.languages ?? {})])
  return [
    ['In any language', describeWording(everywhere).join('; ')],
    ...[...languages].map((language): Entry => {
      const base = baseVoice(persona, language)
      // The voice cue names the register of the moment. A spawned subagent gets no such cue.
      const voice = agent === 'main' ? { ...base, politeness: undefined } : base
      const rules = [...describeWording(voice, everywhere), describeBans(voice.banned), ...voice.style]
      return [language ? `Voice (${language})` : 'Voice', rules.filter(Boolean).join('; ')]
    }),
  ]
}

const examples = (persona: Persona) =>
  persona.examples?.map(({ user, reply }) => `User: ${user}\nYou: ${reply}`)
