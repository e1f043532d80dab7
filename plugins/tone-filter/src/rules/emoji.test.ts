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

  it('does nothing unless the voice forbids them', () => {
    expect(speaker({}, 'en')('Done 🎉')).toBe('Done 🎉')
  })
})
