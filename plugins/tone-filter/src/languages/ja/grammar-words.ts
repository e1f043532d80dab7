// The words that only the rules for Japanese need.

const words = (list: string) => list.split(' ')

export default {
  firstPersons: words('わたくし わたし ワタシ あたし アタシ 私 僕 ぼく ボク 俺 おれ オレ'),
  secondPersons: words('あなた アナタ 貴方 貴女 あんた アンタ お前 君 キミ'),
  /** The dictionary takes part of these for a pronoun. */
  notPronouns: words(
    '私的 私企業 私講師 私小説 私文書 私生活 私生児 私書箱 私人間 私経済 私教育 私年号 私領域 私空間 私財産 私権利 私金融 私保険 私貿易 私出挙 私学校 私設 私有 私ども 私共 私事 私め 神の僕 主の僕 君の名は 俺様 オレオレ ボクっ 僕っ 俺っ あなた様 貴方様 あなた任せ 我が君 わが君 背の君 公と私 私する ぼくとつ',
  ),
  /** Nouns that may follow a pronoun without making a compound of it. */
  afterPronouns: words(
    'たち 達 ら 等 方 自身 自体 個人 本人 一人 ひとり 以外 以上 向け 好み 宛 宛て 次第 側 用 専用 流 みたい 抜き 本来',
  ),

  /** Greetings and courtesies that have no plain form. Regular expressions, up to the end of the predicate. */
  setPhrases: [
    '(?:すみ|すい|済み)ません(?:でした)?',
    '(?:申し訳|申しわけ|もうしわけ)(?:ありません(?:でした)?|ないです)',
    '(?:失礼|お邪魔|おじゃま|承知|了解|感謝|お願い|おねがい|拝見|頂戴)し(?:ます|ました)',
    '(?:お疲れ|おつかれ|ご苦労|ごくろう|ごちそう|ご馳走|お世話|おかげ|お陰|お互い|お粗末)(?:様|さま)?で(?:す|した)',
    '(?:久しぶり|ひさしぶり|久し振り|恐縮|光栄|幸い|結構|けっこう|いかが|よろしく|初めまして|はじめまして)です',
    '(?:お世話になり|恐れ入り|おそれいり|痛み入り|かしこまり)(?:ます|ました)',
    '(?:お世話になって|ご無沙汰して|ごぶさたして)い?ます',
    '^(?:行|い)って(?:き|来)ます',
    'です[・、]?ます',
    // Verbs in す that look like a noun with する.
    '(?:バラ|ズラ|カマ|ボカ|ダマ|ゴマカ|ケナ|ハズ|カワ|サラ|ツブ|ハガ|ソラ|コガ)しま(?:す|せん|せんでした|しょう)',
  ],
  honorificVerbs: words(
    'ござる 御座る いたす 致す おる 居る 申す 申し上げる 申しあげる 参る まいる いただく 頂く 戴く いただける 頂ける 存じる 存ずる 伺う うかがう 承る 差し上げる さしあげる 召し上がる',
  ),
  /** Each is the stem of two verbs that conjugate differently: 降ります is 降る or 降りる. */
  ambiguousStems: words('おり 降り 下り おき かり たり あき こり いき き しみ ふり いり'),
  /** After て, though, these are sure. */
  auxiliaryVerbs: words('おく いく くる'),
  /** Verbs that follow a noun with no particle between. */
  lightVerbs: words('する できる ある いる'),
  /** Words other than nouns that だ may follow. */
  beforeCopula: words(
    '同じ べき なし こそ から だけ まで ほど のみ など くらい ぐらい ばかり ずつ について そう こう もちろん まだ すぐ これから あと 少し すこし ちょっと たくさん 初めて はじめて そのまま ぴったり そっくり ばっちり さすが もうすぐ 一番 いっぱい',
  ),
  nounsInI: words(
    'きれい キレイ 嫌い きらい みたい 違い くらい ぐらい いっぱい せい 扱い 思い 狙い 戦い 勢い 匂い 合い 次第 互い 願い 祝い 払い 使い 遣い',
  ),

  particles: {
    assertive: words('よ わ わよ ぞ ぜ にゃ にゃん'),
    explanatory: words('の のよ のさ のだ のじゃ んだ んだよ んだから'),
    agreeing: words('ね わね'),
    /** These can follow 行こう. */
    inviting: words('よ ぜ ね よね にゃ'),
  },
}
