import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { ownProse } from './prose.ts'

test.each([
  'ねえ、これどう思う？\nちょっと自信ない (´・ω・`)',
  "I don't think it's the users' fault; let me check",
  '- first do this\n  - then that\n1. and this',
  '帮我看看 useEffect 为什么跑两次',
  'TypeError: x is not a function って出るんだけど',
  'thanks ;)',
  '>_< sorry',
  'for what it is worth, import taxes are high',
  'at home now (finally)',
])('leaves the prose %j as it was typed', (text) => {
  expect(ownProse(text)).toBe(text)
})

test.each([
  ['fenced code', '```js\nyou are stupid\n```'],
  ['a tilde fence', '~~~\nyou are stupid\n~~~'],
  ['an unclosed fence', '```js\nconst a = 1'],
  ['bare JavaScript', 'function kill(pid) {\n  // 死ね\n  return stupid\n}'],
  ['bare Python', 'import os\ndef die(x):\n    pass\nfor a in b:\n    print(a)'],
  ['a stack trace', 'TypeError: boom\n    at run (/a/b.js:1:2)\n    at /a/c.js:3:4'],
  ['a traceback', 'Traceback (most recent call last):\n  File "a.py", line 1\n    go\nValueError: no'],
  ['a log', '2026-01-02 03:04:05 接続に失敗しました\nretrying soon\n[ERROR] goodbye'],
  ['a diff', 'diff --git a/a b/a\n--- a/a\n+++ b/a\n@@ -1 +1 @@\n-hello there\n+good night\n same'],
  ['JSON', '{\n  "a": "thanks",\n  "b": 2\n}'],
  ['a blockquote', '> you idiot\n> really'],
  ['a URL', 'https://example.com/a?b=c'],
  ['quotations', '「死にたい」"shut up"“滚”'],
])('sets aside %s', (_, pasted) => {
  expect(ownProse(`look at this\r\n${pasted}\nどう思う？`).split(/\n+/)).toEqual([
    'look at this',
    'どう思う？',
  ])
})

test('sets aside inline code and keeps Japanese that touches a URL', () => {
  expect(ownProse('`rm -rf`とhttps://a.example/xを見て')).toBe('とを見て')
})

test('finds the words on both sides of a 5 MB paste', () => {
  const paste = `before\n\`\`\`\n${'some words here\n'.repeat(330_000)}\`\`\`\nafter`
  expect(ownProse(paste)).toBe('before\n\nafter')
})

test.each(['a', ' ', '`', '"', '「', '\n', 'a.', 'if (', 'あ'])('caps a flood of %j', (unit) => {
  expect(ownProse(`x${unit.repeat(2_000_000)}x`).length).toBeLessThanOrEqual(3000)
})

test('never returns more than it was given', async () => {
  const shrinks = fc.property(fc.string({ unit: 'grapheme' }), (text) => ownProse(text).length <= text.length)
  await fc.assert(shrinks, { seed: 1 })
})
