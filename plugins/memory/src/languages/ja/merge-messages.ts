import type en from '../en/merge-messages.ts'

export default {
  memories: (count) => `新しい記憶: ${count} 件`,
  rules: (count) => `新しいルール: ${count} 件`,
  reminders: (count) => `新しいリマインダー: ${count} 件`,
  versions: (count) => `記憶の以前の版: ${count} 件`,
  updated: (count) => `更新する記憶: ${count} 件`,
  withheld: (count) => `忘れるよう頼んだ内容に似ているため、使用を止める記憶: ${count} 件`,
  erased: (count) => `もう一方のパソコンで忘れたため、ここでも消去する記憶: ${count} 件`,
  journal: (count) => `追加・更新する日誌: ${count} 件`,
  journalErased: (count) => `もう一方のパソコンに合わせて消去する日誌: ${count} 件`,
  keptOut: (count) => `バックアップにあっても、ここで忘れたため戻さない記憶: ${count} 件`,
  unreadable: (count) => `バックアップの記憶ファイルで、読めないため取り込まない行: ${count} 行`,
  newer: '記憶ファイルが、より新しい dsh-persona-core で書かれています。',
  tooLarge: '合わせると記憶ファイルのサイズ上限を超えます。',
} satisfies typeof en
