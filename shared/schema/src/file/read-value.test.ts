import { expect, it } from 'vitest'
import { readValue } from './read-value.ts'

it.each([
  ['user.name', '007', '007'],
  ['user.name', '"Ken ji"', 'Ken ji'],
  ['instructions', '{{x}}: keep #tags', '{{x}}: keep #tags'],
  ['voice.emoji', 'off', false],
  ['personality.openness', '0.3', 0.3],
  ['voice.endings', '[よ, ね]', ['よ', 'ね']],
  ['values', 'slow, steady work', ['slow, steady work']],
  ['relationship.stages.0.voice.politeness', 'Casual', 'casual'],
  ['humor', ' ', undefined],
])('reads %s=%s', (key, text, value) => {
  expect(readValue(key, text)).toEqual(value)
})

it('refuses an unknown key, with a suggestion', () => {
  expect(() => readValue('voice.emojis', 'off')).toThrow(
    'voice.emojis is not a known key; did you mean "emoji"?',
  )
  expect(() => readValue('length', 'short')).toThrow('did you mean "reply.length"?')
})
