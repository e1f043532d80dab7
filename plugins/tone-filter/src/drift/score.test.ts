import { describe, expect, it } from 'vitest'
import { voices } from '../../test/voices.ts'
import { describeSlips, ReminderBackoff } from './reminder.ts'
import { scoreReply } from './score.ts'

const THRESHOLD = 0.7

describe('the score', () => {
  it.each([
    [
      'ja',
      { politeness: 'casual' },
      '直したよ。ありがとうございます。',
      '直しました。原因は設定です。',
      'casual speech (タメ口, no です・ます)',
    ],
    [
      'ja',
      { politeness: 'polite' },
      '直しました。\n\n- 設定を見る\n- 消す',
      '直したよ。原因は設定だ。',
      'polite speech (です・ます)',
    ],
    [
      'ja',
      { endings: ['〜わよ'] },
      '直した。見た。動くわよ。',
      '直した。見た。動く。',
      'endings such as "〜わよ"',
    ],
    [
      'en',
      { politeness: 'casual' },
      'Fixed. It was the cache.',
      'Certainly. I apologize for the delay.',
      'casual speech',
    ],
    ['en', { politeness: 'formal' }, 'It is fixed.', "Yeah, it's gonna work.", 'formal speech'],
    [
      'en',
      { banned: ['delve', 'boss'] },
      'He said "delve". Run `delve`.',
      'Let us delve into it.',
      'never "delve"',
    ],
    ['zh', { politeness: 'casual' }, '修好了，你试试。', '已修复，请您确认。', 'casual speech'],
    ['zh', { emoji: false }, '修好了。', '修好了🎉', 'no emoji'],
  ])('in %s, tells a reply that keeps %j from one that does not', (language, voice, good, bad, reminder) => {
    const hers = voices(voice, language)
    expect(scoreReply(good, hers)).toMatchObject({ score: 1, slips: [] })
    const drift = scoreReply(bad, hers)
    expect(drift.score).toBeLessThan(THRESHOLD)
    expect(describeSlips(drift.slips, drift.voice)).toBe(reminder)
  })

  it('forgives one polite sentence among many', () => {
    const reply = `${'直したよ。'.repeat(7)}以上です。`
    expect(scoreReply(reply, voices({ politeness: 'casual' })).score).toBeGreaterThan(THRESHOLD)
  })

  it('does not judge English by her Japanese voice', () => {
    expect(
      scoreReply('Certainly. It is done. It works.', voices({ politeness: 'casual', endings: ['わ'] })).score,
    ).toBe(1)
  })

  it('is absent for a reply that is all code', () => {
    expect(scoreReply('```\n直しました。\n```', voices({ politeness: 'casual' }))).toBeUndefined()
  })
})

describe('patience', () => {
  it('spaces reminders ever more widely while they do not help', () => {
    const patience = new ReminderBackoff()
    const turns = Array.from({ length: 60 }, (_, turn) => turn).filter(() => {
      const reminded = patience.mayRemind
      patience.afterTurn({ reminded, drifted: true })
      return reminded
    })
    expect(turns).toEqual([0, 4, 11, 24, 49])
  })
})
