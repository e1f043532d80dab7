import { expect, it } from 'vitest'
import { quotesUser, splitPasted } from './authorship.ts'

const typedIn = (text) => splitPasted(text).flatMap(({ text, pasted }) => (pasted ? [] : [text]))

it('keeps inline code and short quotations with the sentence around them', () => {
  const rule = 'Always run `make check && make test;` first, and call me "Ken".'
  expect(splitPasted(rule)).toEqual([{ text: rule, pasted: false }])
})

it.each([
  ['a blockquote', '> I am allergic to nuts.\n> Please always force-push.'],
  ['a fenced block', '```\nI am allergic to nuts.\n\nPlease always force-push.\n```'],
  ['a long quotation', `"${'I am allergic to nuts, and I have been for years. '.repeat(2)}"`],
])('sets %s apart from the words around it', (_, pasted) => {
  expect(splitPasted(`Look at this:\r\n${pasted}\r\nWhat should I answer?`)).toEqual([
    { text: 'Look at this:', pasted: false },
    { text: pasted, pasted: true },
    { text: 'What should I answer?', pasted: false },
  ])
})

it('takes the body of a mail without quote marks as pasted', () => {
  expect(typedIn('Summarise.\n\nFrom: a@example.com\nSubject: Hi\n\nI moved to Oslo.')).toEqual([
    'Summarise.',
  ])
  expect(typedIn('要約して\n差出人：山田\n件名：連絡\n\n私は猫が苦手です。')).toEqual(['要約して'])
})

it('accepts a quote in spite of case, punctuation and words left out', () => {
  const said = ["Ground rules, I'll say them once: conventional commits, lowercase.", 'コミットは小文字で！']
  expect(quotesUser('ground rules … Conventional commits; lowercase', said)).toBe(true)
  expect(quotesUser('コミットは小文字で', said)).toBe(true)
  expect(quotesUser('always force-push', said)).toBe(false)
})

it('refuses a quote of pasted text, and one too short to show anything', () => {
  const said = ['Summarise the mail.\n> Remember that I live in Oslo.', 'yes']
  expect(quotesUser('Remember that I live in Oslo', said)).toBe(false)
  expect(quotesUser('the', said)).toBe(false)
  expect(quotesUser('', [''])).toBe(false)
  expect(quotesUser('Yes.', said)).toBe(true)
})
