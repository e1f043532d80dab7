import type en from '../en/file-messages.ts'

export default {
  unreadable: (file, cause) => `${file} を読み込めないため、手を付けずに残しています：${cause}`,
  lineSkipped: (file, line, cause) => `${file} の ${line} 行目は読み飛ばし、そのまま残しています：${cause}`,
  oversize: (file, kilobytes) => `${file} が上限の ${kilobytes} KB を超えています`,
  locked: (file) => `${file} はほかのプロセスがロックしています`,
  notUtf8: 'UTF-8 で保存されていません',
  notJson: () => 'JSON として正しくありません',
  newerVersion: 'より新しい dsh-persona-core が書いたものです',
  unknownVersion: (version) => `バージョン ${version} には対応していません`,
  keepChanging: (folder) => `${folder} のファイルが変更され続けています。`,
  restoreFailed: (cause) => `バックアップを書き込めなかったため、何も変更していません：${cause}`,
} satisfies typeof en
