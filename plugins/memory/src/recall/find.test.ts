import { describe, expect, it } from 'vitest'
import { createCorpus } from '../../bench/corpus.ts'
import { storeOf, textsOf } from '../../test/fixtures.ts'
import { findRelevant } from './find.ts'
import { withinBudget } from './label.ts'

const FACTS = [
  'The user’s dog is named Biscuit.',
  'The user is allergic to peanuts.',
  'Staging is deployed with `make ship`.',
  'The user works night shifts and likes quiet mornings.',
  'ユーザーは猫を飼っている。名前はミケ。',
  'ユーザーは納豆が苦手。',
  'うどんが好き',
  '用户周末喜欢爬山。',
]

describe.each([0, 3000])('among %i other memories', (others) => {
  const store = storeOf(...FACTS, ...Array.from({ length: others }, createCorpus('en').memory))
  store.index.build(Number.POSITIVE_INFINITY)
  const recalled = (query) => textsOf(findRelevant(store, { query, limit: 5, accepts: () => true }))

  it.each([
    ['How is Biscuit?', 0],
    ['What is my dog called?', 0],
    ['Do I have any pets?', 0],
    ['Where do I work?', 3],
    ['Taking Biscuit to the vet', 0],
    ['Are peanuts in this sauce?', 1],
    ['Please deploy this to staging and then update the changelog for the release', 2],
    ['うちの猫の名前、覚えてる？', 4],
    ['猫', 4],
    ['朝ごはんに納豆はどう？', 5],
    ['うどん食べたい', 6],
    ['明天去爬山怎么样', 7],
  ])('recalls what bears on: %s', (message, fact) => {
    expect(recalled(message)).toContain(FACTS[fact])
  })

  it.each([
    'Thanks, that works.',
    'Fix the failing test in the parser.',
    'I would like the user table to be indexed.',
    'ありがとう、続きをお願い',
    'このエラーを直して',
    '帮我看看这个函数',
    '👍',
  ])('recalls nothing for: %s', (message) => {
    expect(recalled(message)).toEqual([])
  })
})

it('recalls by meaning what shares no word, and still finds by words what has no embedding yet', () => {
  const store = storeOf('I walk my beagle.', 'I drink oolong.', 'The hound statue is bronze.')
  const nearness = ({ id }) => ({ m0: { level: 0.8, rank: 0.8 }, m1: { level: 0.05, rank: 0.05 } })[id]
  const recalled = findRelevant(store, { query: 'hound', limit: 5, accepts: () => true, nearness })
  expect(recalled.map(({ id }) => id).sort()).toEqual(['m0', 'm2'])
})

it('recalls nothing by meaning for a message without a subject', () => {
  const search = {
    query: 'Okay, I see.',
    limit: 5,
    accepts: () => true,
    nearness: () => ({ level: 0.9, rank: 0.9 }),
  }
  expect(findRelevant(storeOf('I walk my beagle.'), search)).toEqual([])
})

it('leaves out a memory that does not fit the budget, and never cuts one', () => {
  const cues = ['word '.repeat(30), 'word '.repeat(300), 'short'].map((quote) => ({
    key: 'm:a',
    text: 'Memory:',
    quote,
    priority: 1,
  }))
  expect(withinBudget(cues, 80)).toEqual([cues[0], cues[2]])
})
