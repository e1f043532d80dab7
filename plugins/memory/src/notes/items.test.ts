import { expect, it } from 'vitest'
import { itemsOf } from './items.ts'
import { kindOfNote } from './wording.ts'

const read = async (notes) =>
  (await itemsOf(notes)).items.map(({ text, heading }) => `${kindOfNote(text, heading)}: ${text}`)

const CLAUDE_MD = `---
name: shop
---
# CLAUDE.md

This file provides guidance to Claude Code (claude.ai/code) when working with code in this repository.

<!-- generated -->
@docs/style.md

The shop is a monorepo whose orders are kept, for historical reasons, in
PostgreSQL 14.

**Commands**

Run the tests with:

\`\`\`sh
pnpm test 'src/**/*.ts'
\`\`\`

\`\`\`ts
// # Not a heading
const example = 1
\`\`\`

| Script | Purpose |
| --- | --- |
| \`pnpm dev\` | Starts the server |

## Notes
1. **Testing:**
   - Use vitest
   - Fixtures are in [the data folder](test/data)
2. Test data is reset nightly.
   - [ ] Never edit it by hand.

## Conventions
* Two spaces, no tabs

## Never
- Push to main
`

it.each(['\n', '\r\n', '\r'])('reads a CLAUDE.md whose lines end in %j', async (ending) => {
  expect(await read(CLAUDE_MD.replaceAll('\n', ending))).toEqual([
    'fact: The shop is a monorepo whose orders are kept, for historical reasons, in PostgreSQL 14.',
    "rule: Run the tests with: `pnpm test 'src/**/*.ts'`",
    'fact: `pnpm dev`: Starts the server',
    'rule: Testing: Use vitest',
    'fact: Testing: Fixtures are in the data folder',
    'fact: Test data is reset nightly.',
    'rule: Never edit it by hand.',
    'rule: Two spaces, no tabs',
    'rule: Never: Push to main',
  ])
})

it('reads a pasted list of ChatGPT memories, with their dates', async () => {
  const pasted = `Here is what I remember about you:
1. [2025-03-04]. Has a cat named Miso.
2. [2025-04-01]. User wants you to skip the pleasantries.

Is learning Rust
Call me Ken
I never drink coffee
Never drinks tea
Prefers concise answers

My pets:
• Miso`
  expect(await read(pasted)).toEqual([
    'fact: Has a cat named Miso.',
    'rule: User wants you to skip the pleasantries.',
    'fact: Is learning Rust',
    'fact: Call me Ken',
    'fact: I never drink coffee',
    'fact: Never drinks tea',
    'rule: Prefers concise answers',
    'fact: My pets: Miso',
  ])
  expect((await itemsOf(pasted)).items[0].date).toBe('2025-03-04')
})

it('reads Japanese and Chinese lists', async () => {
  expect(
    await read(
      '【私について】\n・猫を二匹飼っている\n・コミットは英語で書くこと\n\n## 禁止事項\n- main への直接 push',
    ),
  ).toEqual([
    'fact: 猫を二匹飼っている',
    'rule: コミットは英語で書くこと',
    'rule: 禁止事項: main への直接 push',
  ])
  expect(await read('# 关于我\n1、用户住在杭州。\n2、提交前必须运行测试。\n3、使用 pnpm')).toEqual([
    'fact: 用户住在杭州。',
    'rule: 提交前必须运行测试。',
    'rule: 使用 pnpm',
  ])
})

it('reads plain text with bare titles, and lines that follow a list', async () => {
  expect(
    await read('About me\nI live in Kyoto.\n\n- The API\n  is in Go\nDatabase: Postgres\n\n> Uses __slots__'),
  ).toEqual([
    'fact: I live in Kyoto.',
    'fact: The API is in Go',
    'fact: Database: Postgres',
    'fact: Uses __slots__',
  ])
})

it.each(['> ', '- '])('is not overwhelmed by a line of %j', async (mark) => {
  expect(await read(`${mark.repeat(50_000)}Has a cat.`)).toEqual(['fact: Has a cat.'])
})

it('splits a long paragraph between sentences, and loses none', async () => {
  const paragraph = Array.from({ length: 60 }, (_, n) => `Service ${n} has its own queue.`).join(' ')
  const texts = (await itemsOf(paragraph)).items.map(({ text }) => text)
  expect(texts).toHaveLength(2)
  expect(texts.join(' ')).toBe(paragraph)
})
