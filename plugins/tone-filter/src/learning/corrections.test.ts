import { describe, expect, it } from 'vitest'
import { findCorrections } from './corrections.ts'

describe('a correction', () => {
  it.each([
    ['stop calling me boss', 'boss'],
    ['Stop calling me boss and fix the file.', 'boss'],
    ['Hey, please don’t call me "big guy" anymore!', 'big guy'],
    ['Could you stop calling me chief?', 'chief'],
    ["I don't like being called buddy.", 'buddy'],
    ['That worked. But stop saying "absolutely" all the time.', 'absolutely'],
    ["don't say basically", 'basically'],
    ["Never use the word 'delve' again", 'delve'],
    ['「なるほど」って言わないで', 'なるほど'],
    ['『〜だわ』って言わないで。', 'だわ'],
    ['もう「さすが」って言うのやめてくれる？', 'さすが'],
    ['「了解」は禁止ね', '了解'],
    ['私のことをボスって呼ばないでください', 'ボス'],
    ['ねえ、あんたって呼ぶのやめてよー', 'あんた'],
    ['ご主人様呼びやめて', 'ご主人様'],
    ['别叫我老板', '老板'],
    ['以后不要再叫我“亲爱的”了，好吗？', '亲爱的'],
    ['别再说“当然可以”了', '当然可以'],
    ['别叫我老板了😅', '老板'],
  ])('%s bans %s', (text, phrase) => {
    expect(findCorrections(text)).toEqual({ rules: [{ banned: [phrase] }], vague: false })
  })

  it.each([
    'no more emoji',
    'Please stop using emojis.',
    'enough with the emoji',
    'quit it with the emojis',
    'Ugh, lose the emoji',
    'cut out the emojis lol',
    "I'd rather you didn't use emoji",
    '絵文字は控えてほしいな',
    '絵文字やめて',
    '絵文字はもう使わないでね',
    '别用表情符号了',
    '不要再发emoji了',
  ])('%s forbids emoji', (text) => {
    expect(findCorrections(text).rules).toEqual([{ emoji: false }])
  })

  it('sets a register for the language in which it was asked', () => {
    expect(findCorrections('敬語やめて').rules).toEqual([{ politeness: 'casual', language: 'ja' }])
    expect(findCorrections('タメ口はやめてください').rules).toEqual([
      { politeness: 'polite', language: 'ja' },
    ])
  })

  it('takes the name that is offered in place of a nickname', () => {
    expect(findCorrections('Stop calling me boss, call me Ken.').rules).toEqual([
      { banned: ['boss'] },
      { address: 'Ken', language: 'en' },
    ])
  })

  it.each([
    'その言い方やめて',
    'そういう偉そうな話し方、やめてほしい',
    'その呼び方は嫌だ',
    "Don't talk to me like that.",
    'stop calling me that',
    "I don't like the way you said that",
    '别这么说话',
    '别用这种语气跟我说话',
  ])('%s is vague', (text) => {
    expect(findCorrections(text)).toEqual({ rules: [], vague: true })
  })
})

describe('what teaches nothing', () => {
  it.each([
    '> stop calling me boss',
    '```\nno more emoji\n```',
    '"stop calling me boss"',
    'Tom: hi\nAnn: thanks. stop calling me boss',
    'Look at this mail:\n\nStop calling me boss.',
    `${'The meeting ran long and nobody was happy about the plan. '.repeat(6)}Stop calling me boss.`,
    'I told my coworker to stop calling me boss',
    'My manager said, stop calling me boss',
    'He keeps calling me boss',
    'No more emoji in commit messages',
    'In the README, no more emoji',
    "Don't call me tomorrow",
    "don't say anything yet",
    "Don't say it works until you ran it",
    'call me Ken',
    '「その言い方やめて」って上司に言われた',
    '彼にボスって呼ばないでって言った',
    '部長の話し方やめてほしい',
    '彼女がさ、その言い方やめて、だって',
    'この関数をfooって呼ばないで',
    '「var」は使わないで',
    'そんなこと言わないで',
    '同事说，别叫我老板',
    '别叫我起床',
    '别说了',
    "don't say sk-0123456789abcdef0123456789abcdef",
    'stop saying "sk-0123456789abcdef0123456789abcdef"',
  ])('%j', (text) => {
    expect(findCorrections(text)).toEqual({ rules: [], vague: false })
  })
})
