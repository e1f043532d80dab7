import type en from '../en/setup-text.ts'

export default {
  interview: 'かんたんな質問',
  interviewHint: '答えたいものだけで大丈夫です。保存する前に、できあがりを確認できます。',
  writtenIn: 'どの言語で作りますか？',
  skip: 'おまかせ',
  write: 'ペルソナを作る',
  writing: '作成中です。1 分ほどかかることがあります。',
  starters: 'ひな形から始める',
  kinds: { default: '既定', mentor: '穏やかなメンター', reviewer: '無口なレビュアー', partner: '明るい相棒' },
  meet: 'プレビュー',
  notSaved:
    'まだ保存していません。あなたの情報、「してはいけないこと」、コメント、記憶は残り、「履歴」から元に戻せます。',
  fromAnswers: 'モデルを使えなかったため、回答だけから作りました。',
  you: 'あなた',
  yourName: '［あなたの名前］',
  wholeFile: 'ファイル全体',
  back: '戻る',
  keep: 'このペルソナにする',
  changedMeanwhile:
    'ほかの場所でペルソナが変更されたため、保存していません。それでも置き換えるなら、もう一度押してください。',
  kept: (name) => `次のメッセージから ${name} が応えます。`,
  elsewhere: 'ほかから連れてくる',
  importTitle: 'ファイルをインポート',
  importHint:
    'キャラクターカード（V1〜V3 の JSON、PNG、CHARX）、dsh-soul の soul-config.json、または CLAUDE.md などのメモ。保存する前に結果を確認できます。',
  choose: 'ファイルを選ぶ…',
  changes: '変わるところ',
  unchanged: 'ありません。いまのペルソナと同じです。',
  taken: 'ファイルから取り込むもの',
  leftOut: '取り込まないものと、その理由',
  picture: '彼女の画像',
  counted: (label, count) => `${label} ${count} 件`,
  detailSize: (tokens) =>
    `設定は合わせて約 ${tokens} トークンです。それぞれ、キーワードが出たときだけ送ります。`,
} satisfies typeof en
