import { expect, it } from 'vitest'
import { memoriesOf } from '../../test/fixtures.ts'
import { isConfidence } from './confidences.ts'

const judge = (given) => isConfidence(memoriesOf([given])[0])

it.each([
  'The user takes medication for depression.',
  'The user’s mother is in hospital.',
  'I am behind on the rent.',
  'The user is interviewing at Acme.',
  'The user had a fight with their sister.',
  'ユーザーは転職活動中。',
  '母が入院している',
  '用户正在找工作',
])('takes for a confidence: %s', (text) => {
  expect(judge(text)).toBe(true)
})

it.each([
  'The user is allergic to peanuts.',
  'My wife is called Anna.',
  'The user has two kids.',
  'The user is a doctor.',
  'I hate technical debt.',
  'ユーザーは卵アレルギー。',
  '妻の名前は美咲',
  'ドローンが趣味',
  '用户对花生过敏',
])('takes for a plain fact: %s', (text) => {
  expect(judge(text)).toBe(false)
})

it('believes a model’s mark, except on a practical fact', () => {
  expect(judge({ text: 'Things are hard at home.', sensitive: true })).toBe(true)
  expect(judge({ text: 'The user’s partner is named Sam.', sensitive: true })).toBe(false)
})

it('finds none in a fact about the work', () => {
  expect(judge({ kind: 'project', text: 'The loans table is sharded.' })).toBe(false)
})
