import type en from '../en/merge-messages.ts'

export default {
  failed: (why) => `統合できませんでした。何も変更していません: ${why}`,
  unreadable: {
    ours: (file, why) => `このパソコンの ${file} を読めません（${why}）。`,
    theirs: (file, why) => `バックアップの ${file} を読めません（${why}）。`,
  },
  tooLarge: '合わせるとファイルサイズの上限を超えます。',
  layerOff: (layer) =>
    `${layer} レイヤーがオフのため、その分は取り込みません。オンにしてからもう一度統合すると取り込めます。`,
  mayRevive:
    'memory レイヤーがオフのため、バックアップの後に忘れたことを判別できず、復元するとそれも戻ります。',
  relationship: '親密さと信頼は高いほうを、出会った日は早いほうを引き継ぎます。',
  offEverywhere: 'もう一方のパソコンに合わせて、すべての場所でオフになります。',
  learningPaused: 'もう一方のパソコンに合わせて、学習を一時停止します。',
  discreet: 'もう一方のパソコンに合わせて、人前モードになります。',
  marked: {
    off: (folder) => `オフに設定: ${folder}`,
    confidential: (folder) => `機密に設定: ${folder}`,
  },
  sameProject: (there, here) => `${there} は ${here} と同じプロジェクトです。`,
  waitsForClone: (path) => `${path} はこのパソコンにまだありません。クローンを開くと記憶が引き継がれます。`,
  waitsForLink: (path) =>
    `${path} はこのパソコンにありません。記憶を引き継ぐフォルダーで次を実行してください: /persona workspaces link ${path}`,
} satisfies typeof en
