import type en from '../en/workspace-messages.ts'

export default {
  summaries: {
    list: '知っているプロジェクトとそのフォルダーを一覧する',
    link: 'このワークスペースを、別のフォルダーやなくなったフォルダーとひとつにする',
    unlink: 'リンクしたフォルダーを独立したワークスペースに戻す',
  },
  noPath: 'フォルダーのパスを指定してください。',
  gone: 'フォルダーなし',
  off: 'オフ',
  confidential: '機密',
  sharedWith: (folder) => `${folder} と共有`,
  advice:
    'プロジェクトを移動したのなら、新しいフォルダーで「/persona workspaces link <元のパス>」を実行してください。終わったのなら「/persona erase workspace <元のパス>」で消去できます。',
  unknown: (path) => `${path} はフォルダーでも、知っているワークスペースでもありません。`,
  none: '知っているワークスペースはまだありません。',
  alreadyOne: 'すでにひとつのワークスペースです。',
  bothGone: 'どちらのフォルダーも見つかりません。',
  linked: (here, other) =>
    `${here} と ${other} をひとつのワークスペースにしました。記憶と設定は両方から引き継ぎます。`,
  notLinked: (folder) => `${folder} はほかのフォルダーとリンクされていません。`,
  unlinked: (folders, main) =>
    `${folders} のリンクを解除しました。これまでに学んだことは ${main} に残ります。`,
  others: (count) => `${count} 件（/persona workspaces を参照）`,
  goneNote: (folders) => `フォルダーが見つからないワークスペース：${folders}。`,
} satisfies typeof en
