import { expect, test } from 'vitest'
import { fold } from './fold.ts'
import { compileMatcher } from './matcher.ts'

test('folding evens out width, case, kana and apostrophes', () => {
  expect(fold('Ｉ’m ﾊﾞｸﾞとバグ')).toBe("i'm ばぐとばぐ")
})

test('patterns of every language match folded text, Latin ones as whole words', () => {
  const matcher = compileMatcher({ en: ['bugs?'], ja: ['バグ？'] })
  expect(matcher.matches(fold('このBUGはﾊﾞｸﾞ? debug bugsy バグ'))).toEqual(['bug', 'ばぐ?'])
  expect(matcher.remove('a bug!')).toBe('a  !')
  expect([matcher.test('bug'), matcher.test('bug'), matcher.test('debug')]).toEqual([true, true, false])
})

test('terms are expanded, and an unknown one is named', () => {
  expect(compileMatcher(['{me} \\p{L}{2}'], { me: 'i|we' }).test('we go')).toBe(true)
  expect(() => compileMatcher(['{you}'])).toThrow('{you}')
})

test('an empty list matches nothing', () => {
  expect(compileMatcher([]).test('anything')).toBe(false)
})
