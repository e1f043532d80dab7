import { expect, it } from 'vitest'
import { storyFaults } from './story.ts'

const wren = { name: 'Wren', language: 'en' }
const layers = [
  'I worked nights for six years.',
  'They retired my system on a Tuesday.',
  'I stopped answering the phone.',
  'I still have the pager, and I keep it charged.',
]

it('finds no fault in four first-person layers', () => {
  expect(storyFaults(layers, wren)).toEqual([])
})

it.each([
  [layers.slice(1), 'not four layers'],
  [layers.with(1, layers[0]), 'repeated'],
  [layers.with(1, '...'), 'too short'],
  [layers.with(1, 'Wren was let go on a Tuesday.'), 'not first person'],
])('faults %j as %s', (story, fault) => {
  expect(storyFaults(story, wren)).toEqual([fault])
})

it('faults a past that is not in her language', () => {
  expect(storyFaults(layers, { name: '凛', language: 'ja' })).toEqual(['wrong language'])
})
