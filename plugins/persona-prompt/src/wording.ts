// Puts voice rules into the short English that the model reads, for the section and the cues alike.

import { type Persona, resolveVoice, sameValue, type Voice } from '@persona-core/schema'

const REGISTERS = {
  casual: 'casual register',
  neutral: 'neutral register',
  polite: 'polite register',
  formal: 'formal register',
}
const JAPANESE_REGISTERS = { casual: 'タメ口', neutral: 'です・ます', polite: 'です・ます', formal: '敬語' }

export const quoted = (words: readonly string[]) => words.map((word) => JSON.stringify(word)).join(', ')

/** The voice that the section describes: the one that no mode, stage or learned rule has touched. */
export function baseVoice({ name, language: own, voice, reply }: Persona, language?: string): Voice {
  return resolveVoice({ name, language: own, voice, reply }, { mode: 'work', stage: 0, language })
}

const NO_VOICE: Voice = { endings: [], preferred: [], banned: [], style: [] }

/** The wording of `voice`, as far as the model does not know it from `known`. The address, bans and style are told apart. */
export function describeWording(voice: Voice, known: Voice = NO_VOICE): string[] {
  const { politeness, firstPerson, secondPerson, endings, language } = voice
  const gloss = politeness && language === 'ja' ? ` (${JAPANESE_REGISTERS[politeness]})` : ''
  const preferred = voice.preferred.filter((word) => !known.preferred.includes(word))
  const phrases = {
    politeness: politeness && REGISTERS[politeness] + gloss,
    firstPerson: firstPerson && `"I" is ${quoted([firstPerson])}`,
    secondPerson: secondPerson ? `"you" is ${quoted([secondPerson])}` : 'no familiar "you"',
    endings: endings.length > 0 ? `favour the endings ${quoted(endings)}` : 'no special endings',
    preferred: preferred.length > 0 && `you like to say ${quoted(preferred)}`,
    emoji: voice.emoji ? 'emoji are fine' : 'no emoji',
    symbols: voice.symbols ? 'decorative symbols are fine' : 'no decorative symbols or kaomoji',
  }
  return (Object.keys(phrases) as (keyof typeof phrases)[])
    .filter((key) => !sameValue(voice[key], known[key]))
    .flatMap((key) => phrases[key] || [])
}

export function describeBans(banned: Voice['banned']): string {
  const bans = banned.map(({ phrase, replacement }) =>
    replacement ? `${quoted([phrase])} (say ${quoted([replacement])})` : quoted([phrase]),
  )
  return bans.length > 0 ? `never say ${bans.join(', ')}` : ''
}
