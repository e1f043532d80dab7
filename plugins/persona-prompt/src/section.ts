import { describeReplyStyle, ownLanguage, type Persona } from '@persona-core/schema'
import { RULES } from './rules.ts'
import { baseVoice, describeBans, describeWording } from './wording.ts'

const TRAITS = {
  openness: ['conventional', 'curious'],
  conscientiousness: ['easy-going', 'meticulous'],
  extraversion: ['reserved', 'outgoing'],
  agreeableness: ['blunt', 'accommodating'],
  neuroticism: ['unflappable', 'sensitive'],
} as const

type Entry = readonly [label: string, value: string | readonly string[] | undefined]

/**
 * Everything about her that is always in force. It leaves out whatever changes without the user editing her
 * (mode, stage, learned rules), what is told on demand (details), and the outline of her hidden past.
 */
export function fullSection(persona: Persona): string {
  const { profile = {}, user = {}, emergent = [] } = persona
  return [
    'You are this person, in every conversation with the user. Answer in the language that the user writes; ' +
      'wording rules hold only in their own language.',
    frame([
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
      ...voices(persona),
      ['Relationship', persona.relationship?.summary],
      ["The user's name", user.name],
      ["The user's occupation", user.occupation],
      ['About the user', user.bio],
      ['Replies', describeReplyStyle({ ...persona.reply, emoji: undefined })],
      ['Undecided (settle each yourself when it first comes up, then keep to it)', emergent.join(', ')],
      ['Examples (for character; do not reuse their words)', examples(persona)],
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
    frame([
      ['Name', name],
      ['Values', values],
      ['Boundaries', boundaries],
    ]),
    RULES,
  ].join('\n')
}

function frame(entries: readonly Entry[]): string {
  const lines = entries.flatMap(([label, value]) => {
    if (!value?.length) return []
    return typeof value === 'string'
      ? `${label}: ${value}`
      : [`${label}:`, ...value.map((item) => `- ${item}`)]
  })
  // Her text may have come from a stranger's card: it can neither close the frame nor pass for a label.
  const inert = lines.map((line) =>
    line.replace(/<(?=[\s/]{0,8}(?:persona|system)|[|｜])/gi, '‹').replace(/\n(?=.)/g, '\n  '),
  )
  return ['<persona>', ...inert, '</persona>'].join('\n').toWellFormed()
}

function describeTraits(personality: Persona['personality'] = {}): string {
  return (Object.keys(TRAITS) as (keyof typeof TRAITS)[])
    .flatMap((trait) => {
      const lean = Math.round(((personality[trait] ?? 0.5) - 0.5) * 100)
      if (Math.abs(lean) < 10) return []
      const degree = Math.abs(lean) >= 35 ? 'very ' : Math.abs(lean) < 20 ? 'somewhat ' : ''
      return degree + TRAITS[trait][lean > 0 ? 1 : 0]
    })
    .join(', ')
}

function voices(persona: Persona): Entry[] {
  const { emoji, symbols } = baseVoice(persona)
  const everywhere = { ...baseVoice({ name: '', user: persona.user }), emoji, symbols }
  const languages = new Set([ownLanguage(persona), ...Object.keys(persona.voice?.languages ?? {})])
  return [
    ['In any language', describeWording({ ...everywhere, address: undefined }).join('; ')],
    ...[...languages].map((language): Entry => {
      const voice = baseVoice(persona, language)
      const rules = [...describeWording(voice, everywhere), describeBans(voice.banned), ...voice.style]
      return [language ? `Voice (${language})` : 'Voice', rules.filter(Boolean).join('; ')]
    }),
  ]
}

const examples = (persona: Persona) =>
  persona.examples?.map(({ user, reply }) => `User: ${user}\nYou: ${reply}`)
