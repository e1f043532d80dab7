import type en from '../en/catch-up-messages.ts'

export default {
  summaries: {
    start: 'インストール前の dsh セッションから学ぶ（先に費用を表示）',
    status: 'キャッチアップの進み具合を表示する',
    stop: 'キャッチアップを止める（学んだことは残る）',
  },
  size: (sessions, tokens) => `${sessions} セッション、約 ${tokens.toLocaleString('ja')} トークン`,
  offer: (size) => `キャッチアップの対象は ${size}です。まだモデルには送っていません。`,
  span: (since, before) => `期間は${since ? ` ${since} から、` : '、'}${before} のインストールまでです。`,
  leftOut: '除外',
  confidential: '（機密）',
  readBy: (models) => `秘密情報を伏せたうえで送ります。送信先: ${models || 'なし'}`,
  howToStart: (command) =>
    `開始するには: ${command}\nワークスペースを除くには、--except に番号か名前をカンマ区切りで付けてください。`,
  nothing: (before) =>
    `キャッチアップするものはありません。読むのは ${before} のインストールより前のセッションだけで、読み終えたものとオフにしたものは除きます。`,
  nothingToStart: 'その期間とワークスペースには、キャッチアップするものがありません。',
  unreadable: (count) => `dsh が開けなかった ${count} セッションは除きます。`,
  unknownPeriod: '期間は 30日、2週間、6か月、2026-10-01、すべて のように指定してください。',
  unknownWorkspace: (name) =>
    `開始していません。「${name}」は、その期間の /persona catch-up の一覧にないワークスペースです。`,
  noLearner:
    'キャッチアップには、彼女がオンで、記憶レイヤーが `capture: false` なしで有効である必要があります。',
  neverRun: 'キャッチアップはまだ行われていません。/persona catch-up で対象を確認できます。',
  progress: (read, turns) => `キャッチアップ: ${turns} ターン中 ${read} ターンを読みました。`,
  states: {
    running: 'バックグラウンドで実行中です。',
    paused: '学習が一時停止中のため待機しています。/persona learning on で再開します。',
    capped: 'background.dailyTokens の半分を会話用に残すため、続きは明日行います。',
    off: '彼女と記憶レイヤーがオンになるまで待機しています。',
    stopped: '停止しました。次に始めると、残りだけを読みます。',
    finished: '完了しました。',
  },
  failing: (cause) => `直前の呼び出しに失敗しました（${cause}）。/persona retry ですぐに再試行します。`,
  passedOver: '残りは、途中でオフまたは消去されたか、モデルから有効な回答が得られませんでした。',
  howToFollow: '/persona catch-up status で確認、/persona catch-up stop で停止できます。',
} satisfies typeof en
