import type en from '../en/workspaces-text.ts'

export default {
  title: 'ワークスペース',
  hint: 'ワークスペースは 1 つのプロジェクトです。移動したあとなど、2 つのフォルダーが同じプロジェクトならリンクしてください。',
  none: 'ワークスペースはまだありません',
  noneHint: 'プロジェクトで話しかけると、ここに表示されます。',
  gone: 'フォルダーなし',
  off: 'オフ',
  confidential: '機密',
  sharedWith: '共有しているフォルダー',
  link: 'リンク…',
  linkTitle: 'フォルダーをリンクする',
  linkConfirm: 'リンクする',
  linkMessage: (path) =>
    `選んだフォルダーと ${path} が 1 つのワークスペースになり、両方の記憶とスイッチを引き継ぎます。リンクを解除しても、記憶は元どおりには分かれません。`,
  known: '既知のワークスペース',
  another: 'ほかのフォルダー',
  path: 'フォルダーのパス',
  unlink: 'リンクを解除',
  unlinkTitle: 'このフォルダーのリンクを解除しますか？',
  unlinkMessage: (path) => `独立したワークスペースになります。これまでに覚えたことは ${path} に残ります。`,
} satisfies typeof en
