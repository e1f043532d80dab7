import { expect, it } from 'vitest'
import { NOW, storeOf, textsOf } from '../../test/fixtures.ts'
import { MemoryWriter } from './writer.ts'

const HERE = { place: { workspace: '/w', confidential: false }, scope: 'here' }

function after(old, draft, how = 'said') {
  const store = storeOf(old)
  const writer = new MemoryWriter(store, NOW)
  writer.add({
    kind: 'user',
    author: 'user',
    importance: 3,
    source: { how },
    ...(typeof draft === 'string' ? { text: draft } : draft),
  })
  for (const entry of writer.entries) store.add(entry)
  return store.current()
}

it.each([
  ['My name is Ken.', 'Call me Kenji from now on.'],
  ['The user’s name is Ken.', 'The user prefers to be called Kenji.'],
  ['My name is Ken.', 'Call me Kenji, not Ken.'],
  ['I love natto.', 'I hate natto now.'],
  ['User likes natto', 'User no longer likes natto'],
  ['私の名前はケンです', 'ケンジって呼んで'],
  ['納豆が大好き', '今は納豆が嫌い'],
  ['我叫小明', '以后叫我阿明'],
  ['我喜欢香菜', '我现在不喜欢香菜了'],
])('lets "%s" give way to "%s"', (old, text) => {
  expect(textsOf(after(old, text))).toEqual([text])
})

it.each([
  ['My dog’s name is Rex.', 'Call me Kenji.'],
  ['My name is Ken and I teach chemistry in Osaka.', 'Call me Kenji.'],
  ['My name is Ken.', 'Call me when the build is done.'],
  ['My name is Ken.', 'Never call me sir'],
  ['My name is Ken.', 'Don’t call me boss.'],
  ['我叫小明', '别叫我先生'],
  ['猫の名前はミケ', 'ケンジって呼んで'],
  ['私の名前はケン', '猫のことはミケと呼んでいる'],
  ['I love natto.', 'I hate natto ice cream.'],
  ['The port is 3000.', 'The port is 4000.'],
  ['The user prefers tabs to spaces.', 'The user prefers spaces to tabs.'],
  ['The user drinks coffee.', 'The user does not drink coffee.'],
])('keeps both "%s" and "%s"', (old, text) => {
  expect(textsOf(after(old, text, 'distilled'))).toEqual([old, text])
})

it.each([
  ['I play chess.', 'ｉ play  chess'],
  ['The user loves natto.', 'User likes natto.'],
  ['The user plays jazz piano on Sundays.', 'The user plays piano.'],
])('knows "%s" already when told "%s"', (old, text) => {
  expect(textsOf(after(old, text, 'distilled'))).toEqual([old])
})

it('passes a pin on to what supersedes it, unless the model saves that by tool', () => {
  const pinned = { text: 'My name is Ken.', pinned: true }
  expect(after(pinned, 'Call me Kenji.')).toMatchObject([{ text: 'Call me Kenji.', pinned: true }])
  expect(textsOf(after(pinned, 'Call me Kenji.', 'tool').filter((memory) => memory.pinned))).toEqual([
    pinned.text,
  ])
})

it('never lets a workspace’s memory change one that holds everywhere', () => {
  const old = { text: 'My name is Ken.', createdAt: '2020-01-01' }
  expect(after(old, { text: 'Call me Kenji.', ...HERE })).toHaveLength(2)
  expect(after(old, { text: old.text, ...HERE, keywords: ['canary'] })).toEqual(storeOf(old).all)
})

it('confirms an old memory that is said again', () => {
  expect(after({ text: 'I play chess.', createdAt: '2020-01-01' }, 'I play chess.')).toMatchObject([
    { confirmedAt: new Date(NOW).toISOString() },
  ])
})

it('masks secrets in keywords too, and refuses a text past the limit', () => {
  const key = 'sk-0a1b2c3d4e5f60718293a4b5c6d7e8f9'
  expect(JSON.stringify(after('Old.', { text: `Key ${key}`, keywords: [key] }))).not.toContain(key)
  expect(() => after('Old.', 'x'.repeat(5_000_000))).toThrow('at most 1000 characters')
})
