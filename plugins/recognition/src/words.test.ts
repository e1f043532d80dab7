import { fold } from '@persona-core/text'
import { expect, test } from 'vitest'
import { isConsistent } from './shared-memory.ts'
import { itsMe } from './words.ts'

// Every phrasing here is model-labelled.
const claims = (text) => itsMe.test(fold(text))

test('the owner can say that it is them in many ways', () => {
  const phrasings = [
    [
      "it's me, on my phone",
      'It’s still me!',
      "I'm on my phone today",
      'typing from my tablet',
      'relax, it is me',
    ],
    [
      'new keyboard, sorry',
      '今日はスマホから',
      'ごめん、今スマホで打ってる',
      '私だよ',
      'いや本人です',
      'キーボード変えたんだ',
    ],
    ['是我，换手机了', '真的是我啊', '我今天用手机', '换了个键盘'],
  ]
  expect(phrasings.flat().filter((text) => !claims(text))).toEqual([])
})

test('talk of phones, and denials, are not that', () => {
  const phrasings = [
    ['the layout breaks on my phone', "it's not me", "maybe it's me, but this is slow", "it's meant to fail"],
    ['スマホから見ると崩れる', 'スマホで表示を確認して', '担当は私ですが'],
    ['不是我', '这是我的代码', '手机上显示不对', '但是我'],
  ]
  expect(phrasings.flat().filter(claims)).toEqual([])
})

test.each([
  [
    '二人で徹夜して、サーバーにタマゴと名付けた。',
    'あのサーバーの名前、覚えてる？',
    'たまごでしょ',
    'サーバー？覚えてない',
  ],
  ['我们给那台服务器起名叫土豆。', '还记得那台服务器叫什么吗？', '土豆啊', '服务器叫苹果吧'],
  [
    'The user called their first robot Biscuit.',
    'Remember your robot?',
    'biscuit!',
    'it was called Rex, the robot',
  ],
])('a reply fits %s only with a detail that she did not give', (text, question, right, wrong) => {
  expect([right, wrong].map((reply) => isConsistent({ text }, reply, question))).toEqual([true, false])
})
