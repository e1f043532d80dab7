import { filterText } from '../src/stream/filter.ts'
import { voicesOf } from '../src/voices.ts'

export const voices = (voice, language = 'ja') =>
  voicesOf({ name: '凛', language, voice }, { mode: 'chat', stage: 0 })

/** A function that filters a whole text in this voice. */
export const speaker = (voice, language = 'ja') => {
  const hers = voices(voice, language)
  return (text) => filterText(text, hers).text
}

export const RIN = {
  firstPerson: 'あたし',
  secondPerson: 'あんた',
  politeness: 'casual',
  emoji: false,
}
