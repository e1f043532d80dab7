import type en from '../en/notes-messages.ts'

export default {
  notes: 'Markdown やテキストのメモ',
  causes: {
    empty: 'ファイルが空です。',
    binary: 'テキストではなくバイナリデータです。',
    notUtf8: 'テキストファイルは UTF-8 で保存してください。',
    otherJson: '別の種類の JSON です。',
    brokenJson: '壊れているか途中で切れた JSON なので、メモとしては読みません。',
    otherFormat: 'データファイルの拡張子なので、メモとしては読みません。',
    noMemory: 'メモの取り込みには記憶レイヤーが必要ですが、有効になっていません。',
  },
  hidden:
    'メモは個人的な内容のため、今は表示しません。表示するには --reveal、見ずに取り込むには --yes を付けてください。',
  needsFullPath: 'ワークスペースはフルパスで指定してください。',
  confidential: '機密ワークスペースのメモを、すべての場所に適用することはできません。',
  kinds: { fact: '事実', rule: 'ルール' },
  counts: (facts, rules) => `事実 ${facts} 件とルール ${rules} 件`,
  found: (counts) => `このメモには${counts}があります。まだ保存していません。`,
  everywhere: 'すべてのワークスペース:',
  onlyIn: (workspace) => `${workspace} のみ:`,
  howToAccept: '取り込むには、同じコマンドに --yes を付けて実行してください。',
  howToNarrow: '--here を付けると、すべてこのワークスペースだけに残ります。',
  howToWiden: 'そのプロジェクト固有のメモでなければ、--everywhere を付けてください。',
  imported: (counts) => `${counts}を取り込みました。`,
  staying: (count, workspace) => `うち ${count} 件は ${workspace} だけに適用されます。`,
  nothingNew: 'このメモに新しい内容はないため、何も取り込みませんでした。',
  leftOut: (reasons) => `除外: ${reasons.join('、')}。`,
  reasons: {
    known: (count) => `すでに知っているもの ${count} 件`,
    forgotten: (count) => `忘れさせたもの ${count} 件`,
    outdated: (count) => `今の記憶と食い違うもの ${count} 件`,
    'too-long': (count) => `長すぎるもの ${count} 件`,
  },
  codeBlocks: (count) => `コードブロック ${count} 件`,
} satisfies typeof en
