import type en from '../en/journal-text.ts'

export default {
  title: '作業日誌',
  description: 'ひと続きの作業ごとに 1 件記録します。古い記録は週や月ごとにまとめられます。',
  none: '作業の記録はまだありません',
  noneHint: '作業を頼むと、ここに記録が残ります。',
  noMatch: 'その期間の記録はありません',
  noMatchHint: '「昨日」「月曜」「先週」や日付で探せます。',
  period: '期間：昨日、先週、日付など',
  workspace: 'ワークスペース',
  anyWorkspace: 'すべてのワークスペース',
  provisional: '仮の記録',
  spans: { week: '週', month: '月' },
  sections: {
    asked: '依頼',
    done: '完了',
    decided: '決定',
    open: '未完了',
    commits: 'コミット',
    commands: 'コマンド',
  },
  erase: '消去',
  eraseTitle: 'この記録を消去しますか？',
  eraseMessage: '日誌から完全に消えます。dsh 自身のセッションログは変わりません。',
} satisfies typeof en
