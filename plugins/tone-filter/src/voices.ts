// Resolves her voice for each language that a reply may hold.

import { ownLanguage, type Persona, resolveVoice, type VoiceSituation } from '@persona-core/schema'
import { LANGUAGES, type Language } from '@persona-core/text'
import type { Situation } from 'dsh-persona-core-state'
import type { Voices } from './rules/index.ts'

export function voicesForPersona(persona: Persona, situation: VoiceSituation, spoken?: Language): Voices {
  const own = ownLanguage(persona)
  const known = LANGUAGES.find((language) => language === own)
  // Short sentences in other Latin languages pass for English, so there her own rules hold for both.
  const other = known ? 'und' : own
  return {
    conversationLanguage: spoken ?? known,
    forLanguage: (language) =>
      resolveVoice(persona, {
        ...situation,
        language: language === 'en' && other !== 'und' ? (other ?? language) : (language ?? other),
      }),
  }
}

/** She may answer in another language than the user's, for which `situation.voice` was resolved. */
export function voicesForTurn({ persona, perception, appraisal, message }: Situation): Voices {
  const { stage, distant, nameless } = appraisal
  return voicesForPersona(persona, { mode: perception.mode, stage, distant, nameless }, message?.language)
}
