// Resolves the voice that is in force from the many places in persona.yaml that can set a rule.

import { fillAddress } from './address.ts'
import type { Persona } from './persona.ts'
import type { Politeness, VoiceRules } from './voice-rules.ts'

export interface BannedPhrase {
  readonly phrase: string
  readonly replacement?: string
}

/** The rules in force for one text. An absent key means that there is no such rule. */
export interface Voice {
  /** The primary language subtag that these rules are for, when it is known. */
  readonly language?: string
  readonly firstPerson?: string
  readonly secondPerson?: string
  /** The name or nickname by which she calls the user. */
  readonly address?: string
  readonly politeness?: Politeness
  readonly emoji?: boolean
  readonly symbols?: boolean
  readonly endings: readonly string[]
  readonly preferred: readonly string[]
  readonly banned: readonly BannedPhrase[]
  /** Free-text notes on how she sounds, the most general first. */
  readonly style: readonly string[]
}

export interface VoiceSituation {
  readonly mode: 'work' | 'chat'
  /** An index into `relationship.stages`. */
  readonly stage: number
  /** The language of the text. Defaults to the persona's own. */
  readonly language?: string
  /** Discreet mode or a stranger: neutral politeness, and nothing familiar. */
  readonly distant?: boolean
  /** She is too cold to use the user's name or nickname. */
  readonly nameless?: boolean
}

/** `zh-CN` and `ZH` are both `zh`. */
export const primaryLanguage = (tag: string) => tag.toLowerCase().replace(/[-_].*/, '')

/** The language of the persona's own voice rules. Kana give it away in a file that does not say. */
export function ownLanguage({ language, voice }: Persona): string | undefined {
  if (language) return primaryLanguage(language)
  const words = [voice?.firstPerson, voice?.secondPerson, voice?.endings].join('')
  return /[\p{sc=Hiragana}\p{sc=Katakana}]/u.test(words) ? 'ja' : undefined
}

/** Layers the base voice, the stage, the mode, the reply style and the learned rules; the later wins. */
export function resolveVoice(persona: Persona, situation: VoiceSituation): Voice {
  const own = ownLanguage(persona)
  const language = situation.language ? primaryLanguage(situation.language) : own
  const stages = persona.relationship?.stages ?? []
  const stage = situation.distant ? undefined : stages[Math.min(situation.stage, stages.length - 1)]
  const inLanguage = (tag: string | undefined) => !tag || !language || primaryLanguage(tag) === language

  const voice = merge([
    ...[persona.voice, stage?.voice, persona.modes?.[situation.mode]].flatMap((rules = {}) => [
      inLanguage(own) ? rules : { emoji: rules.emoji, symbols: rules.symbols },
      ...Object.entries(rules.languages ?? {}).flatMap(([tag, wording]) =>
        primaryLanguage(tag) === language ? [wording] : [],
      ),
    ]),
    { emoji: persona.reply?.emoji },
    ...(persona.learned ?? []).filter((rule) => inLanguage(rule.language)),
  ])

  // A ban outranks her own habits: "stop calling me boss" must silence a stage's nickname too.
  const banned = new Set(voice.banned.map(({ phrase }) => phrase.toLowerCase()))
  const allowed = (word: string | undefined) => (word && !banned.has(word.toLowerCase()) ? word : undefined)
  const name = persona.user?.name
  const address = allowed(fillAddress(voice.address, name)) ?? allowed(name)

  return {
    ...voice,
    language,
    firstPerson: allowed(voice.firstPerson),
    secondPerson: allowed(voice.secondPerson),
    address: situation.nameless ? undefined : address,
    endings: voice.endings.filter(allowed),
    preferred: voice.preferred.filter(allowed),
    ...(situation.distant && DISTANT),
  }
}

const DISTANT = {
  politeness: 'neutral',
  secondPerson: undefined,
  address: undefined,
  endings: [],
  preferred: [],
} as const

function merge(layers: readonly VoiceRules[]): Voice {
  const last = <K extends keyof VoiceRules>(key: K) =>
    layers.findLast((rules) => rules[key] !== undefined)?.[key]
  const banned = layers
    .flatMap((rules) => rules.banned ?? [])
    .map((entry) => (typeof entry === 'string' ? { phrase: entry } : entry))
  return {
    firstPerson: last('firstPerson'),
    secondPerson: last('secondPerson'),
    address: last('address'),
    politeness: last('politeness'),
    emoji: last('emoji'),
    symbols: last('symbols'),
    endings: last('endings') ?? [],
    preferred: [...new Set(layers.flatMap((rules) => rules.preferred ?? []))],
    banned: [...new Map(banned.map((entry) => [entry.phrase, entry])).values()],
    style: layers.flatMap((rules) => rules.style ?? []),
  }
}
