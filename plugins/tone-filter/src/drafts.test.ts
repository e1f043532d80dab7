import { describe, expect, it } from 'vitest'
import { type Draft, nextDraft } from './drafts.ts'

function drafting(...messages) {
  let draft: Draft
  return messages.map((message) => {
    draft = nextDraft(draft, message)
    return draft !== undefined
  })
}

describe('a draft', () => {
  it.each([
    '取引先へのお詫びのメールを書いて',
    '上司に休みの連絡をしたいんだけど、文面考えてくれる？',
    'これを英語にして',
    '次の文を和訳して',
    '結婚式のスピーチ、お願いできる？',
    'Can you write a short thank-you note to my landlord?',
    'Translate this into Japanese',
    'How do I say this politely?',
    '帮我写一封请假邮件',
    '把这段翻译成日语',
  ])('begins with %s', (request) => {
    expect(drafting(request)).toEqual([true])
  })

  it.each([
    '今日は疲れたよ',
    'メールが多くて大変だった',
    'もっと話そう',
    'How was your day?',
    '今天天气不错',
  ])('does not begin with %s', (remark) => {
    expect(drafting(remark)).toEqual([false])
  })

  it('lasts through any number of edits, and ends with thanks', () => {
    const edits = ['もう少し短く', 'ありがとう、署名も入れて', '来週の火曜で', '件名を変えて']
    expect(drafting('お礼のメールを書いて', ...edits, 'ありがとう、送った')).toEqual([
      true,
      true,
      true,
      true,
      true,
      false,
    ])
  })

  it('ends after a few messages that are not about it', () => {
    expect(drafting('Draft a reply', 'Hm', 'My cat is asleep', 'She snores')).toEqual([
      true,
      true,
      true,
      false,
    ])
  })
})
