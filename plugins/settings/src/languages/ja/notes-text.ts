import type en from '../en/notes-text.ts'

export default {
  paste: 'メモを貼り付ける',
  pasteHint: 'ChatGPT が覚えていることの一覧などを取り込めます。',
  notes: 'メモ',
  showItems: '項目を表示',
  notNotes: 'これはメモではなく、カードかエクスポートです。ファイルに保存して取り込んでください。',
  notSaved:
    'まだ保存していません。ルールはあなた自身の指示として扱われるので、必要なものだけ残してください。',
  whose: 'どこのメモですか？',
  whoseHint: 'プロジェクトが一覧にないときは、先にそこでセッションを開いてください。',
  undecided: '選択…',
  mine: '自分のメモ（すべてのワークスペース）',
  onlyFor: (workspace) => `${workspace} のみ`,
  decideFirst: '上で、どこのメモかを選んでください。',
  kinds: { fact: '事実', rule: 'ルール', skip: '除く' },
  leftOut: {
    known: '記憶済み',
    forgotten: '忘れさせた内容',
    outdated: '今の記憶と食い違う',
    'too-long': '長すぎる',
  },
  codeBlocks: (count) => `コードブロック ${count} 件は取り込みません。`,
  keep: (count) => `${count} 件を取り込む`,
  back: '戻る',
} satisfies typeof en
