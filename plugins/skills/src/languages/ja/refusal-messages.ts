import type en from '../en/refusal-messages.ts'

export default {
  noSession: '開いているセッションが必要です。',
  noService: 'この dsh にはスキルサービスがないため、スキルを作っても使えません。',
  off: 'ここではオフになっています。/persona on で戻せます。',
  noWork: 'このセッションには、ツールを使って終えた作業がまだありません。',
  noWorkspace: '書き出し先のワークスペースを指定してください。',
  noSecondSkill: 'ひとつめに取り込むスキルを指定してください。',
  tooManyArguments: '引数が多すぎます。/persona help で確認できます。',
  oneSkill: 'スキルをひとつだけ指定してください。',
  usage: (line) => `使い方：${line}`,
  noName: 'スキルを指定してください。/persona skills で一覧できます。',
  unknown: (name) => `ここに「${name}」というスキルはありません。/persona skills で一覧できます。`,
  ambiguous: (names) => `次のどれかを指定してください：${names}`,
  noneWaiting: '承認待ちのスキルはありません。',
  full: (count, stalest) =>
    `スキルが上限の ${count} 件に達しています。先に統合するか無効にしてください。長く使われていないのは ${stalest} です。`,
  notWaiting: (name) => `${name} に承認待ちのバージョンはありません。`,
  otherVersionWaits: (name, number) =>
    `${name} で承認待ちなのはバージョン ${number} です。先に内容を確認してください。`,
  yours: (name) => `${name} はあなたが書いたスキルなので、変更しません。`,
  notAccepted: (name) => `${name} に承認済みのバージョンはありません。`,
  noVersion: (name, number) => `${name} にバージョン ${number} はありません。`,
  noEarlierVersion: (name) => `${name} に以前のバージョンはありません。`,
  stillWaiting: (number) => `バージョン ${number} は承認待ちです。戻すのではなく承認してください。`,
  changedMeanwhile: (name) =>
    `開いたあとで ${name} が変更されました。入力した内容をコピーして、開き直してください。`,
  tooLarge: (kilobytes) => `スキルは ${kilobytes} KB までです。`,
  confidential: (name) => `${name} は機密のワークスペースのスキルなので、外には移せません。`,
  nameTaken: (name, scope) => `${name} というスキルはすでにあります（${scope}）。`,
  acceptFirst: (name) => `書き出す前に ${name} を承認してください。`,
  folderGone: (folder) => `フォルダー ${folder} が見つかりません。`,
  exportDiffers: (path, name) =>
    `${path} はすでにあり、内容が異なります。置き換えるには /persona skills export ${name} --force を実行してください。`,
  merge: {
    notTwo: '使う場所が同じ、別々のスキルをふたつ指定してください。',
    notHers: '統合できるのは、彼女が書いてあなたが承認したスキルだけです。',
    confidential: '機密のワークスペースのスキルは、その中のセッションから統合してください。',
    failed: (reason) => `何も統合していません。${reason}`,
  },
} satisfies typeof en
