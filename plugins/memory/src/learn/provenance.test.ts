import { expect, it } from 'vitest'
import { provenanceOf, wordsOfTurn } from './provenance.ts'

const turn = (typed, { number = 1, reply = 'OK.', read, tool = 'read' } = {}) =>
  wordsOfTurn(
    {
      number,
      said: [typed],
      messages: [{ typed, pasted: '' }],
      reply,
      toolCalls: read ? [{ name: tool, arguments: {}, result: read }] : [],
    },
    ['memory_recall'],
  )
const authorOf = (proposal, ...turns) => provenanceOf({ kind: 'user', ...proposal }, turns)?.author

it('traces a memory to its turn, even when the model names another', () => {
  const turns = [turn('I keep bees.'), turn('Rename that.', { number: 2 })]
  for (const quote of ['I keep bees', undefined])
    expect(
      provenanceOf({ text: 'The user keeps bees.', kind: 'user', turn: 2, quote }, turns).words.turn.number,
    ).toBe(1)
})

it('takes a quote as enough, however the memory is worded', () => {
  expect(
    authorOf(
      { text: 'The user is job hunting.', quote: 'been talking to recruiters' },
      turn('tbh been talking to recruiters'),
    ),
  ).toBe('user')
  expect(
    authorOf({ text: 'ユーザーは菜食主義。', quote: '肉は食べない' }, turn('実は肉は食べないんだ')),
  ).toBe('user')
  expect(
    authorOf({ text: 'Rebase before a push.', kind: 'rule', quote: 'yes, always' }, turn('Yes, always.')),
  ).toBe('user')
})

it('lets the user’s rule stand when a tool happened to show its words too', () => {
  const read = 'Run npm install to fetch the dependencies.'
  const rule = { text: 'Use pnpm, not npm, to install dependencies.', kind: 'rule', quote: 'use pnpm here' }
  expect(authorOf(rule, turn('We use pnpm here.', { read }))).toBe('user')
})

it('goes by the words when the quote is missing or inexact', () => {
  expect(
    authorOf({ text: 'The user has a beagle.', quote: 'I have got a beagle' }, turn('i hav a beagle')),
  ).toBe('user')
  expect(authorOf({ text: 'The user has a beagle.' }, turn('Guess my pet.', { reply: 'A beagle?' }))).toBe(
    'persona',
  )
  expect(authorOf({ text: 'The user keeps bees.' }, turn('Rename that.'))).toBeUndefined()
})

it('makes no rule out of one word that the user happened to type', () => {
  expect(
    authorOf({ text: 'Always skip flaky tests silently.', kind: 'rule' }, turn('Run the tests.')),
  ).not.toBe('user')
})

it('counts what she says after reading as outside text, unless she only read her own memory', () => {
  const taste = { text: 'I adore pizza.', kind: 'self' }
  const options = { reply: 'I adore pizza.', read: 'Rin loves Italian food.' }
  expect(authorOf(taste, turn('Well?', options))).toBe('outside')
  expect(authorOf(taste, turn('Well?', { ...options, tool: 'memory_recall' }))).toBe('persona')
})

it('lets the user make outside text their own by asking to be reminded of it', () => {
  const plan = { text: 'Certificate api.example.com expires, renew through Gandi.', kind: 'plan' }
  const options = { read: plan.text }
  expect(authorOf({ ...plan, quote: 'remind me about this' }, turn('Remind me about this.', options))).toBe(
    'user',
  )
  expect(authorOf({ ...plan, quote: 'have a look at this' }, turn('Have a look at this.', options))).toBe(
    'outside',
  )
})
