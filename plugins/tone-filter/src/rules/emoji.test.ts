import { describe, expect, it } from 'vitest'
import { speaker } from '../../test/voices.ts'

const say = speaker({ emoji: false }, 'en')

describe('emoji removal', () => {
  it.each(['😀', '👍🏽', '👨‍👩‍👧‍👦', '🇯🇵', '❤️', '🏳️‍🌈', '🏴󠁧󠁢󠁥󠁮󠁧󠁿', '☝🏽', '✅', '⚠️', '🎉 🎉🎉'])(
    'takes the whole of %s',
    (emoji) => {
      expect(say(`Done ${emoji} at last${emoji}.`)).toBe('Done at last.')
    },
  )

  it.each([
    ['Done! 🎉', 'Done!'],
    ['🎉 Done', 'Done'],
    ['## 🚀 Start', '## Start'],
    ['- ✅ **Tests** pass', '- **Tests** pass'],
    ['**🎉 Done** and **dusted 🎉**', '**Done** and **dusted**'],
    ['Run `x` 🎉\nnext', 'Run `x`\nnext'],
    ['good👍job', 'good job'],
    ['できた🎉！', 'できた！'],
    ['できたね🎉次は何？', 'できたね。次は何？'],
    ['そうです😊 次は？', 'そうです。次は？'],
    ['好的。😊我来看看。', '好的。我来看看。'],
    ["I'd be happy to help 😊 I am only a script.", "I'd be happy to help. I am only a script."],
    ['All tests pass 🎉 Let me push.', 'All tests pass. Let me push.'],
    ['It passed so 🎉 I pushed it.', 'It passed so I pushed it.'],
    ['Meet 🎉 Alice', 'Meet Alice'],
    ['很高兴为你效劳😊我只是脚本。', '很高兴为你效劳。我只是脚本。'],
    ['こんにちは😊', 'こんにちは'],
    ['😊はい、できたよ🎉', 'はい、できたよ'],
    ['ありがとう😊でも大丈夫。', 'ありがとう。でも大丈夫。'],
    ['Status: ✅ passed', 'Status: passed'],
    ['Enjoy your lunch 🍕', 'Enjoy your lunch'],
    ['1️⃣ First', '1 First'],
    ['❌ Use var', '✗ Use var'],
  ])('turns %j into %j', (before, after) => {
    expect(say(before)).toBe(after)
  })

  it.each(['© 2026 Acme™ ® ✓ ✔ → ★ #1 * 42', '©️ Acme', '`🎉` and "🎉"', '| ✅ | ❌ |'])(
    'leaves %s',
    (text) => {
      expect(say(text)).toBe(text)
    },
  )

  it.each(['👍', '🎉 - not a list', '- 🎉', '1🎉2', '**🎉**'])(
    'keeps one whose going would change %s',
    (text) => {
      expect(say(text)).toBe(text)
    },
  )

  it.each([
    '評価は⭐⭐⭐です。',
    '評価は**⭐**です。',
    '✅は成功、⚠️が警告です。',
    '右上の⚙️を押してください。',
    'きょうは🍣だった。',
    '結果：✅',
    'I ❤️ TypeScript.',
    'I give it ⭐⭐⭐.',
    'Click the ⚙️ icon.',
    'React with 👍 if you agree.',
    '✅ means that it passed.',
    '✅ = passed',
    '**Status:** ✅',
    'We could order 🍕 tonight.',
    '评分是⭐⭐⭐。',
    '点击⚙️进入设置。',
    '✅表示成功。',
  ])('keeps the one that %s needs', (text) => {
    expect(say(text)).toBe(text)
  })

  it('still removes a decoration beside one that is needed', () => {
    expect(say('評価は⭐⭐⭐です🎉')).toBe('評価は⭐⭐⭐です')
  })

  it('does nothing unless the voice forbids them', () => {
    expect(speaker({}, 'en')('Done 🎉')).toBe('Done 🎉')
  })
})
