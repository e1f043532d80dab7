import type en from '../en/background-messages.ts'

export default {
  failures: {
    empty: 'モデルの応答が空でした',
    truncated: '応答が途中で切れました',
    invalid: 'モデルが断ったか、指定の形式で答えませんでした',
    error: 'プロバイダーがエラーを返しました',
    timeout: 'モデルが時間内に応答しませんでした',
    interrupted: '呼び出しが中断されました',
    capped: 'バックグラウンド呼び出しの今日のトークン上限（background.dailyTokens）に達しました',
    unavailable: '使えるモデルがありません',
    missingTurn: 'dsh のセッションログにターンが見つかりません',
    layer: 'レイヤーでエラーが起きました',
  },
  noRoute: '先にメッセージを送るか、background.route を設定してください',
  doctor: {
    waiting: (jobs) => `バックグラウンド：待機中のジョブは ${jobs} 件です。`,
    willRetry: (kind, cause) => `${kind} のジョブを再試行します：${cause}。`,
    noProvider: (route) =>
      `${route} を使うバックグラウンド処理は、dsh でそのプロバイダーが使えるようになるまで待ちます。`,
    capped: '1 日のトークン上限（background.dailyTokens）に達したため、学習は明日まで待ちます。',
    gaveUp: (jobs, kind, cause) =>
      `バックグラウンドのジョブ ${jobs} 件をあきらめました（${kind}：${cause}）。/persona retry でやり直せます。`,
  },
  retry: {
    summary: '失敗したバックグラウンドのジョブをいますぐやり直す',
    started: (jobs) => `ジョブ ${jobs} 件をやり直します。`,
    none: '失敗したジョブはありません。',
  },
  usage: {
    summary: 'バックグラウンドのモデル呼び出しの使用量を表示する',
    heading: 'バックグラウンドのモデル呼び出し',
    tokens: (count) => `${count.toLocaleString('ja')} トークン`,
    today: (tokens, cap) => `今日：${tokens}（${cap}）`,
    cap: (tokens) => `上限は ${tokens.toLocaleString('ja')}`,
    noCap: '上限なし',
    lastDays: (days, tokens) => `過去 ${days} 日間：${tokens}`,
    purpose: (calls, input, output) =>
      `${calls} 回、入力 ${input.toLocaleString('ja')}、出力 ${output.toLocaleString('ja')}`,
    jobs: (waiting, abandoned) => `ジョブ：待機中 ${waiting} 件、断念 ${abandoned} 件`,
    latest: '最近の呼び出し：',
    call: (purpose, route, outcome, tokens) => `${purpose}（${route}）：${outcome}、${tokens}`,
    seePreview: '会話そのものに加える内容は /persona preview で確認できます。',
    outcomes: {
      ok: '成功',
      empty: '空の応答',
      truncated: '途中で切れた',
      invalid: '形式の誤り',
      error: 'エラー',
      timeout: '時間切れ',
      interrupted: '中断',
    },
  },
} satisfies typeof en
