import { describe, expect, it } from 'vitest'
import { speaker } from '../../../test/voices.ts'

const casual = speaker({ politeness: 'casual' })
const pairs = (table) =>
  table
    .trim()
    .split(/\s+/)
    .map((pair) => pair.split('→'))

describe('casual endings', () => {
  it.each(
    pairs(`
      書きます→書く 書きました→書いた 書きません→書かない 書きませんでした→書かなかった 書きましょう→書こう
      泳ぎました→泳いだ 話しました→話した 待ちました→待った 死にました→死んだ 遊びました→遊んだ
      読みました→読んだ 取りました→取った 買いました→買った 買いません→買わない 問いました→問うた
      行きました→行った 行きましょう→行こう 持っていきました→持っていった 食べましょう→食べよう
      確認しました→確認した 確認しましょう→確認しよう できません→できない 足りません→足りない
      来ません→来ない 戻ってきません→戻ってこない 飛んできます→飛んでくる やっておきます→やっておく
      あります→ある ありません→ない ありませんでした→なかった バグではありません→バグではない
      かもしれません→かもしれない 見てます→見てる 読んでません→読んでない 消しちゃいました→消しちゃった
      呼ばれます→呼ばれる 高いです→高い 高かったです→高かった 高くないです→高くない それでいいです→それでいい
      静かです→静かだ 静かでした→静かだった きれいです→きれいだ 同じです→同じだ 眠いんです→眠いんだ
      そうですね→そうだね 高いですよ→高いよ 書きますね→書くね 3件です→3件だ Reactです→Reactだ
      **重要**です→**重要**だ **書きます**→**書く** \`null\`です→\`null\`だ
      遅いですが、動きます→遅いけど、動く 雨ですので、休みます→雨なので、休む ですが、直ります→だけど、直る
    `),
  )('turns %s into %s', (polite, plain) => {
    expect(casual(`${polite}。`)).toBe(`${plain}。`)
  })

  it.each(
    `おはようございます。 ありがとうございました。 すみません。 申し訳ありません。 よろしくお願いします。
    お疲れ様です。 いただきます。 失礼しました。 確認いたします。 お送りします。 ご案内します。 待っております。
    雨が降ります。 いらっしゃいます。 くださいました。 エモいです。 ググります。 バラします。 晴れるでしょう。 見てください。
    行きますか？ 行きますか。 行きます？ 高いですよね？ 行きませんか。 遅いですが、行きますか。
    友達を励ます。 目を覚ました。 ますます増える。 書きますと言った。 [高い](u)です。`.split(/\s+/),
  )('leaves %s as it is', (text) => {
    expect(casual(text)).toBe(text)
  })

  it.each(['neutral', 'polite', 'formal', undefined])('does nothing when politeness is %s', (politeness) => {
    expect(speaker({ politeness, endings: ['わよ'] })('書きます。')).toBe('書きます。')
  })
})

describe('her particles', () => {
  it.each([
    ['わよ', '書きます。静かです。行きましょう。', '書くわよ。静かだわよ。行こう。'],
    ['〜のよ', '書きました。静かです。眠いんです。', '書いたのよ。静かなのよ。眠いのよ。'],
    ['だよ', '高いです！雨です。行きましょう。', '高いよ！雨だよ。行こうよ。'],
    ['よ', '書きますね。手順を示します：', '書くね。手順を示す：'],
    ['ね', '書きます。', '書くね。'],
  ])('joins %s to each kind of predicate', (ending, polite, plain) => {
    expect(speaker({ politeness: 'casual', endings: [ending] })(polite)).toBe(plain)
  })

  it('never adds one that would make a statement a question, a guess or a prohibition', () => {
    const endings = ['かしら', 'かな', 'でしょ', 'じゃない', 'な']
    expect(speaker({ politeness: 'casual', endings })('消します。')).toBe('消す。')
  })

  it('varies them from sentence to sentence', () => {
    expect(speaker({ politeness: 'casual', endings: ['わ', 'よ'] })('書きます。今書きます。')).toBe(
      '書くわ。今書くよ。',
    )
  })
})
