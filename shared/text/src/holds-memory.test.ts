import { expect, it } from 'vitest'
import { holdsMemory } from './holds-memory.ts'

it.each([
  ["The user's cat is called Miso.", 'Your cat Miso sounds lovely.'],
  ['The user has diabetes.', 'With your diabetes, skip the cake.'],
  ['ユーザーの妹の花子は大阪に住んでいる。', '花子さんは大阪に住んでいますよね。'],
  ['用户对花生过敏。', '你对花生过敏，别点这个。'],
  ['ひみつ', 'それはヒミツです。'],
])('finds %s in %s', (memory, text) => {
  expect(holdsMemory(text, memory)).toBe(true)
})

it.each([
  ["The user's sister Aiko lives in Osaka.", "Aiko's birthday is on Friday."],
  ["The user's cat is called Miso.", 'The function is called twice.'],
  ['ユーザーの妹の花子は大阪に住んでいる。', '私は花子さんの本を読みました。'],
  ['用户对花生过敏。', '你的代码是对的。'],
  ['', 'Anything.'],
])('does not find %j in %s', (memory, text) => {
  expect(holdsMemory(text, memory)).toBe(false)
})
