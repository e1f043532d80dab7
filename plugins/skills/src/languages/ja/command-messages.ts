import type en from '../en/command-messages.ts'
import page from './page-text.ts'

export default {
  summaries: {
    list: 'スキルと、承認待ちの提案を一覧する',
    show: 'スキルとその履歴、またはあるバージョンの変更点を表示する',
    learn: 'このセッションの直近の作業からスキルを作る',
    accept: '新しいスキルやバージョンを承認する',
    reject: '新しいスキルやバージョンを却下する',
    disable: 'スキルを残したまま使うのをやめる',
    enable: '無効にしたスキルをまた使う',
    rollback: 'スキルを以前のバージョンに戻す',
    scope: 'スキルを使う場所を、このワークスペースかすべてかで選ぶ',
    merge: 'ふたつのスキルをひとつにまとめる案を作らせる',
    delete: 'スキルをすべてのバージョンごと削除する',
    export: 'チームで使えるよう、スキルをリポジトリに書き出す',
  },
  done: {
    learn: 'このセッションの直近の作業を振り返っています。少ししたら /persona skills で結果を確認できます。',
    accept: (name, version) => `${name} のバージョン ${version} を承認しました。次のステップから使われます。`,
    reject: (name, kept) => `${name} の提案を却下しました。${kept ? `バージョン ${kept} のままです。` : ''}`,
    disable: (name) => `${name} を無効にしました。`,
    enable: (name) => `${name} を有効にしました。`,
    rollback: (name, version) => `${name} を戻しました。以前の内容をバージョン ${version} として使います。`,
    scope: (name, scope) => `${name} を使う場所：${scope}`,
    merge: (name) => `統合した ${name} が承認待ちです。/persona skills show ${name} で確認できます。`,
    delete: (name) => `${name} をすべてのバージョンごと削除しました。`,
    export: (path) =>
      `${path} に書き出しました。コミットすれば共有できます。ここでは書き出したほうが使われます。`,
  },
  everywhere: 'すべてのワークスペース',
  list: {
    here: 'このワークスペース：',
    everywhere: 'すべてのワークスペース：',
    notServed: 'この dsh にはスキルサービスがないため、スキルの提供も学習も行われません。',
    none: 'スキルはまだありません。作業のあとに /persona skills learn で作れます。',
    proposalHint: '提案には /persona skills show|accept|reject <名前> で答えられます。',
    unusedHint:
      '使われていないスキルは /persona skills disable <名前> で無効にするか、/persona skills merge <名前> <もうひとつ> で統合できます。',
  },
  study: {
    proposed: (date) => `前回（${date}）は提案を作りました`,
    nothing: (date) => `前回（${date}）は何も残しませんでした`,
    refused: (date) => `前回（${date}）の案は検査で退けられました`,
  },
  facts: {
    version: (number) => `バージョン ${number}`,
    disabled: '無効',
    proposed: '新規',
    dormant: '未採用',
    broken: '破損',
    yours: '自作',
    waiting: (number) => `バージョン ${number} が承認待ち`,
    uses: (count, succeeded, failed) => `使用 ${count} 回、成功 ${succeeded}、失敗 ${failed}`,
    unused: '長く未使用',
    shadowed: '同名の別のスキルが優先されます',
  },
  detail: {
    title: (name, scope, facts) => `${name}：${scope} 用（${facts}）`,
    version: (number, date, origin, status) => `バージョン ${number}、${date}、${origin}、${status}。`,
    rollback: (number) => `バージョン ${number} への巻き戻し`,
    triggers: page.triggers,
    statuses: {
      proposed: '承認待ち',
      accepted: '承認済み',
      rejected: '却下済み',
      superseded: '未回答',
    },
    evidence: (evidence) => `根拠：${evidence}。`,
    turn: (session, turn) => `セッション ${session} のターン ${turn}`,
    changes: (number) => `バージョン ${number} の変更点：`,
    replaces: (name) => `承認すると ${name} は無効になります。`,
  },
  status: (active, waiting) =>
    `ここで使えるスキルは ${active} 件です。${waiting > 0 ? `承認待ちが ${waiting} 件あります。` : ''}`,
  doctor: {
    noService:
      'dsh のスキルサービスが読み込まれていないため、スキルの提供も学習も行われません。ファイルは残っています。',
    broken: (problem) => `壊れたスキルがあります。手を付けずに残しています：${problem}`,
  },
  erased: {
    whole: (name) => `スキル ${name}`,
    part: (name) => `スキル ${name} の中の該当する部分`,
  },
} satisfies typeof en
