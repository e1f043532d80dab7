import type en from '../en/persona-file-messages.ts'

export default {
  missing: 'ファイルがありません',
  notUtf8: '読み込めません。UTF-8 で保存してください',
  unreadable: (cause) => `読み込めません（${cause}）`,
  lastGoodInUse: (problem, name) => `${problem}。直るまでは、最後に正しかったペルソナ（${name}）を使います。`,
  defaultDamaged: '既定のペルソナが壊れています。dsh-persona-core を入れ直してください。',
  conflict: 'persona.yaml がほかの場所で変更されたため、書き込んでいません。',
  mendFirst: '何も変更していません。先にファイルを直すか、リセットしてください。',
  thePersona: 'ペルソナ',
  refused: (problems) => `${problems}。何も変更していません。`,
  nothingToUndo: '元に戻せる変更はありません。',
  noSuchChange: (id) => `変更 ${id} はありません。`,
  alreadyUndone: (id) => `変更 ${id} はすでに元に戻しています。`,
  changedAgain: (key) => `${key} はその後も変更されています。後の変更から先に元に戻してください。`,
  noSuchSnapshot: (name) => `「${name}」というスナップショットはありません。`,
  snapshotExists: (name) => `「${name}」というスナップショットはすでにあります。`,
  snapshotsFull: (limit) => `スナップショットは ${limit} 件までです。先にどれかを削除してください。`,
} satisfies typeof en
