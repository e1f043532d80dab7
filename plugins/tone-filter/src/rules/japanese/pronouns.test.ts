import { describe, expect, it } from 'vitest'
import { speaker } from '../../../test/voices.ts'

const say = speaker({ firstPerson: 'あたし', secondPerson: 'あんた' })

describe('pronouns', () => {
  it.each([
    ['私は僕の分を俺が持つ。', 'あたしはあたしの分をあたしが持つ。'],
    ['私たちと僕らと私自身。', 'あたしたちとあたしらとあたし自身。'],
    ['あなたと君に任せる。', 'あんたとあんたに任せる。'],
    ['明日君に渡す。', '明日あんたに渡す。'],
    ['それは**私**のミス。', 'それは**あたし**のミス。'],
    ['君が代表で、君が好きだ。', 'あんたが代表で、あんたが好きだ。'],
    ['私一人で、私思うんだけど。', 'あたし一人で、あたし思うんだけど。'],
    ['正直私は今私のを見た。', '正直あたしは今あたしのを見た。'],
    ['私が先に行く。', 'あたしが先に行く。'],
    ['実は私東京に行く。', '実はあたし東京に行く。'],
  ])('turns %s into %s', (before, after) => {
    expect(say(before)).toBe(after)
  })

  it.each(
    `私立の学校 私服で行く 私的な話 公私を分ける 下僕になる 山田君が来た Tom君は **山田**君と 君主の話 諸君は
    私企業の 自分で決める 自分は男だ 一人称は私です 卵のきみを割る 荷物をわたした おれんじ色`.split(/\s+/),
  )('leaves %s as it is', (text) => {
    expect(say(text)).toBe(text)
  })

  it.each(
    `君が代を歌う。 国歌は君が代だ。 君が袖振る 私掠船の話 私掠免許を得た 私擬憲法の草案 私募債を出す 私淑している 私鋳銭が出回る 私度僧だった
    私選弁護人を頼む 私家集を編む 私墾田が増えた 則天去私の境地 滅私奉公する 忠僕の話 僕婢を雇う 君側の奸 細君が来た ボクセルで描く オレオを食べる
    オレイン酸が多い キミドリ色の アンタレスが見える ぼくとつな人 俺ガイルを見た`.split(/\s+/),
  )('leaves the word in %s, which the dictionary splits or lacks', (text) => {
    expect(say(text)).toBe(text)
  })

  it('leaves Chinese alone', () => {
    expect(say('这是我的隐私，君子不问。')).toBe('这是我的隐私，君子不问。')
  })

  it('leaves a person for which she has no word of her own', () => {
    expect(speaker({ firstPerson: 'ボク' })('私とあなた。')).toBe('ボクとあなた。')
  })
})
