import type en from '../en/catch-up-text.ts'

export default {
  title: '過去のセッションをキャッチアップ',
  hint: 'インストール前の dsh セッションから学べます。先に費用を確認できます。',
  look: '読める内容を確認',
  period: '期間',
  periods: { all: '全期間', '1y': '過去 1 年', '90d': '過去 90 日', '30d': '過去 30 日' },
  nothing: 'キャッチアップするものはありません',
  nothingHint: '読むのはインストール前のセッションだけで、同じものを二度は読みません。',
  size: (sessions, tokens) => `${sessions} セッション、約 ${tokens.toLocaleString('ja')} トークン`,
  confidential: '機密',
  unreadable: (count) => `dsh が開けなかった ${count} セッションは除きます。`,
  total: (size, models) => `合計 ${size}。秘密情報を伏せて ${models} に送ります。`,
  start: 'キャッチアップを開始',
  notNow: '今はしない',
  stop: '停止',
} satisfies typeof en
