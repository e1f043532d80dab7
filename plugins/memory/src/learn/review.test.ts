import { estimateTokens } from '@persona-core/text'
import * as v from 'valibot'
import { expect, it } from 'vitest'
import { memoriesOf, NOW, storeOf, textsOf } from '../../test/fixtures.ts'
import { forgettingOf, isForgottenTurn } from '../store/forgotten.ts'
import { MemoryWriter } from '../store/writer.ts'
import { distilQuestion, EXAMPLE } from './questions.ts'
import { review } from './review.ts'
import { abridged } from './transcript.ts'

const turn = (said, rest = {}) => ({
  session: 's',
  turn: 1,
  at: NOW,
  timeZone: 'UTC',
  hold: false,
  said: [said],
  reply: 'OK.',
  ...rest,
})

function learned(store, turns, raw) {
  const writer = new MemoryWriter(store, NOW, 'job')
  const answer = v.parse(distilQuestion([], [], []).schema, raw)
  review(
    store,
    writer,
    { turns, known: store.current(), answer },
    { workspace: '/w', confidential: false },
    'job',
  )
  for (const entry of writer.entries) store.add(entry)
  return store.current()
}

it('traces each memory to its turn, and records the job with it', () => {
  const store = storeOf()
  const turns = [turn('I keep bees.'), turn('Rename that.', { turn: 2 })]
  expect(learned(store, turns, { memories: [{ text: 'The user keeps bees.', kind: 'user' }] })).toMatchObject(
    [{ source: { turn: 1 } }],
  )
  expect(store.hasRun('job')).toBe(true)
})

it('refuses an answer that copies the example, unless the user really said so', () => {
  const accepts = (said) => v.is(distilQuestion([turn(said)], [], []).schema, EXAMPLE)
  expect(accepts('My dog has an appointment.')).toBe(false)
  expect(accepts('We got an Axolotl!')).toBe(true)
})

it.each([
  'What does grep do?',
  'The user asked about closures.',
  'User asked how to exit vim.',
  'The user said "good morning".',
  'ユーザーはクロージャについて質問した。',
  'クロージャって何？',
  '用户询问了闭包是什么。',
])('keeps no mere question or greeting: %s', (text) => {
  expect(learned(storeOf(), [turn(text)], { memories: [{ text, kind: 'user' }] })).toEqual([])
})

it.each([
  ['The user asked to be called Kenji.', 'user'],
  ['The user asked how to brush their cat, Miso.', 'user'],
  ['The user asked for tabs in every file.', 'project'],
  ['The user said hello to their new manager, Priya.', 'user'],
  ['Why does the login test flake?', 'thread'],
  ['ユーザーは医者に腰痛について相談している。', 'user'],
])('keeps a wish, an event or an open question: %s', (text, kind) => {
  expect(learned(storeOf(), [turn(text)], { memories: [{ text, kind }] })).toMatchObject([{ text }])
})

it('reads a small model’s loose answer, and keeps what has no known kind in the workspace', () => {
  const old = { text: 'The queue is SQS.', kind: 'project', workspace: '/w' }
  const memories = [
    {
      text: 'The queue is Kafka.',
      kind: 'fact',
      keywords: 'broker, stream',
      importance: 'high',
      replaces: '1',
    },
    { text: '' },
  ]
  expect(
    learned(storeOf(old), [turn('We moved the queue to Kafka.')], { memories, confirmed: [99] }),
  ).toMatchObject([
    { kind: 'project', workspace: '/w', keywords: ['broker', 'stream'], importance: 3, supersedes: ['m0'] },
  ])
})

it('drops a fact that the turns never touch on', () => {
  expect(
    learned(storeOf(), [turn('Rename that.')], {
      memories: [{ text: 'The user keeps bees.', kind: 'user' }],
    }),
  ).toEqual([])
})

it('does not count her own mention of a memory as the user’s confirming it', () => {
  const store = storeOf({ text: 'The user keeps bees.', createdAt: '2020-01-01' })
  const [memory] = learned(store, [turn('Hello', { reply: 'How are the bees?' })], {
    memories: [],
    confirmed: [1],
  })
  expect(memory.confirmedAt).toBeUndefined()
})

it('learns a forgotten fact only when the user tells it afresh', () => {
  const store = storeOf()
  const [gone] = memoriesOf([
    { text: 'The user keeps bees.', source: { how: 'tool', session: 's', turn: 7 } },
  ])
  store.add(forgettingOf(gone, NOW))
  const answer = (kind) => ({ memories: [{ text: 'Bees are kept by the user.', kind }] })

  expect(isForgottenTurn(store, turn('Anything', { turn: 7 }))).toBe(true)
  expect(learned(store, [turn('I keep bees.')], answer('user'))).toEqual([])
  expect(
    learned(store, [turn('Hi', { at: NOW + 1, reply: 'You keep bees.' })], answer('relationship')),
  ).toEqual([])
  expect(textsOf(learned(store, [turn('I keep bees.', { at: NOW + 1 })], answer('user')))).toHaveLength(1)
})

it('shows a model a bounded part of a huge turn, without its code', () => {
  const huge = turn(`Look:\n\`\`\`\n${'secretCode();\n'.repeat(100_000)}\`\`\`\nI moved to Oslo.`, {
    reply: 'Blah blah. '.repeat(5000),
  })
  const { prompt } = distilQuestion([abridged(huge)], [], ['en'])
  expect(prompt).toContain('I moved to Oslo.')
  expect(prompt).not.toContain('secretCode')
  expect(prompt.length).toBeLessThan(1800)
})

it('costs well under 600 tokens a turn, even for six long turns and the longest answer', () => {
  const long = abridged(
    turn('A sentence of ours. '.repeat(40), { reply: 'A sentence of hers. '.repeat(400) }),
  )
  const known = memoriesOf(Array(16).fill('The user has said something of the usual length before.'))
  const { system, prompt, maxTokens } = distilQuestion(Array(6).fill(long), known, ['en'])
  expect((estimateTokens(system + prompt) + maxTokens) / 6).toBeLessThan(560)
})
