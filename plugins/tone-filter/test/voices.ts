import { filterText } from '../src/stream/filter.ts'
import { voicesForPersona } from '../src/voices.ts'

export const voices = (voice, language = 'ja') =>
  voicesForPersona({ name: '凛', language, voice }, { mode: 'chat', stage: 0 })

/** A function that filters a whole text in this voice. */
export const speaker = (voice, language = 'ja') => {
  const herVoices = voices(voice, language)
  return (text) => filterText(text, herVoices).text
}

export const RIN = {
  firstPerson: 'あたし',
  secondPerson: 'あんた',
  politeness: 'casual',
  emoji: false,
}
