import type en from '../en/command-messages.ts'

export default {
  hidden: '個人的な内容のため、人前モードの間は表示しません。それでも見るには --reveal を付けてください。',
  tooLong: (limit) => `コマンドは ${limit} 文字までです。`,
  noSuchCommand: 'いま有効なレイヤーに、そのサブコマンドはありません。',
  layerOff: 'この操作を受け持つレイヤーが有効になっていません。',
  usage: (line) => `使い方：${line}`,
  help: {
    summary: 'この一覧を表示する',
    fromLayer: (layer) => `その他（${layer}）`,
    groups: {
      overview: '様子を見る',
      privacy: 'オフにする・プライバシーを守る',
      character: '人柄や話し方を変える',
      memory: '記憶を確かめる・直す',
      skills: '覚えたスキルを管理する',
      relationship: '気分や記念日を扱う',
      data: 'データの移行・バックアップ・消去',
    },
  },
  import: {
    summary: 'ファイルを取り込む（種類は中身から判断します）',
    noPath: 'ファイルのパスを指定してください。',
    tooLarge: (megabytes) => `取り込めるファイルは ${megabytes} MB までです。`,
    noFile: (path) => `${path} にファイルがありません。`,
    noImporter: 'いま有効なレイヤーに、ファイルを取り込めるものがありません。',
    unknownKind: (kinds) => `何も取り込んでいません。取り込めるのは、${kinds.join('、')}です。`,
  },
  learning: {
    summary: '会話からの学習を一時停止・再開する',
    paused: '学習は一時停止中です。覚えるのは、頼まれたことと、停止前に聞いたことだけです。',
    running: '学習は止まっていません。会話から自分で学びます。',
    disabled: (layer, setting) => `${layer} の学習は、その行の設定 \`${setting}\` でオフになっています。`,
  },
  preview: {
    summary: 'モデルに渡るセクションとキューを、大きさとともにそのまま表示する',
    section: (tokens) => `システムプロンプトのセクション（約 ${tokens} トークン）`,
    cues: (tokens) => `有効なキュー。履歴にないときだけ送ります（約 ${tokens} トークン）`,
    none: '（なし）',
  },
  erasure: {
    unreadableSwitches: (file, cause) =>
      `何も変更していません。バックアップの ${file} を読み込めません（${cause}）。`,
    incomplete: (faults) => `消去できなかったものがあります。${faults}`,
    lines: (count, file) => `${file} の ${count} 行`,
  },
  sessionsUnreadable: 'dsh はいまセッションを読み込めません',
} satisfies typeof en
