import { describe, expect, it } from 'vitest'
import { speaker } from '../../test/voices.ts'

describe('banned phrases in English', () => {
  const banned = [
    'Great question!',
    'boss',
    'As an AI',
    "I'm happy to help",
    { phrase: 'utilize', replacement: 'use' },
  ]
  const say = speaker({ banned }, 'en')

  it.each([
    ['Utilize it, or utilize that.', 'Use it, or use that.'],
    ['Great question! It is a closure.', 'It is a closure.'],
    ['Great question!\n\n## Closures', '## Closures'],
    ['It works. I’m happy to help. Bye.', 'It works. Bye.'],
    ["It works.\n\nI'm happy to help!", 'It works.\n\n'],
    ['As an AI, the answer is no.', 'The answer is no.'],
    ['Sure thing, boss. Boss, npm is down.', 'Sure thing. npm is down.'],
  ])('turns %j into %j', (before, after) => {
    expect(say(before)).toBe(after)
  })

  it.each([
    'It utilizes under-utilize and utilize_all and utilize.js.',
    'Ask your boss, or the bossy one.',
    'That is a great question to ask.',
    'Great question!',
    'Great question! - so is this.',
    'He said "utilize" and \'utilize\'.',
  ])('leaves %s', (text) => {
    expect(say(text)).toBe(text)
  })
})

describe('banned phrases in Japanese', () => {
  const say = speaker({
    banned: ['もちろんです', { phrase: '承知しました', replacement: 'わかった' }, 'Sure'],
  })

  it('swaps and drops them', () => {
    expect(say('もちろんです！承知しました。')).toBe('わかった。')
  })

  it('leaves a predicate that runs on', () => {
    expect(say('承知しましたので進める。')).toBe('承知しましたので進める。')
  })

  it('does not apply to English text', () => {
    expect(say('Sure, it is done.')).toBe('Sure, it is done.')
  })
})

describe('Chinese', () => {
  it('uses her word for "you"', () => {
    expect(speaker({ secondPerson: '你' }, 'zh')('您好，您的代码没问题。')).toBe('你好，你的代码没问题。')
    expect(speaker({ politeness: 'polite' }, 'zh')('你的迷你主机，你们看。')).toBe('您的迷你主机，你们看。')
  })

  it('finds a phrase only as a whole word', () => {
    const say = speaker({ banned: ['老板', { phrase: '亲', replacement: '朋友' }] }, 'zh')
    expect(say('老板，这是老板娘的。好的，亲。我亲自来。')).toBe('这是老板娘的。好的，朋友。我亲自来。')
  })
})
