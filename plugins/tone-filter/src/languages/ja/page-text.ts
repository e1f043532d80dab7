import type en from '../en/page-text.ts'

export default {
  tab: '口調',
  tester: 'ルールを試す',
  testerAbout: '返答がどう補正されるかを確かめられます。何も保存されません。',
  sample: '返答の例',
  samplePlaceholder: '私が設定を確認しました🎉',
  mode: 'モード',
  modes: { chat: '雑談', work: '仕事' },
  result: '結果',
  unchanged: 'この文を変えるルールはありません。',
  before: '補正前',
  after: '補正後',
  dropped: '（削除）',
  rules: {
    emoji: '絵文字',
    phrase: '禁止表現',
    pronoun: '人称',
    ending: '文末',
    model: 'モデルによる書き換え',
  },

  learned: '覚えたルール',
  learnedAbout: 'あなたの指摘から覚えたことです。persona.yaml に保存されます。',
  noRules: '覚えたルールはまだありません',
  noRulesHint: '会話の中で「ボスって呼ばないで」「絵文字やめて」のように伝えてください。',
  neverSay: (phrase) => `「${phrase}」と言わない`,
  callMe: (name) => `「${name}」と呼ぶ`,
  emojiOn: '絵文字を使ってよい',
  emojiOff: '絵文字を使わない',
  politeness: {
    casual: 'タメ口で話す',
    neutral: 'ふつうに話す',
    polite: '丁寧語で話す',
    formal: '敬語で話す',
  },
  remove: '取り消す',
  removed: 'ルールを取り消しました。',

  drift: '口調の安定度',
  driftAbout: '補正前の返答を毎回採点します。しきい値を下回ると、モデルに短く念を押します。',
  score: 'スコア',
  threshold: 'しきい値',
  noScores: '返答がまだ足りません',
  noScoresHint: '2 回返答するとグラフが表示されます。',
  modelOn:
    'モデルによる書き換えがオンです。短い返答は 2 回目の呼び出しを待つため、逐次表示されず、費用も増えます。',
  modelOff:
    '短い返答をモデルに書き換えさせることもできます（rewrite.enabled）。逐次表示ができなくなり呼び出しも増えるため、オフになっています。',

  rewrites: '補正の記録',
  rewritesAbout: (modes) => `${modes.join('・')}モードで補正します。コード、引用、下書きには手を加えません。`,
  noModes: 'どのモードでも補正しない設定です。',
  noRewrites: '補正はまだありません',
  noRewritesHint: '返答が口調から外れると、補正の前と後がここに表示されます。',
  clear: '消去',
  clearMessage: '補正の記録を消去します。ルールと会話は残ります。',
} satisfies typeof en
