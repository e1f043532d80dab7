import type en from '../en/data-messages.ts'

export default {
  givePath: 'ファイルのパスを指定してください。',
  noFile: (path) => `${path} にファイルがありません。`,
  tooLarge: (backupMb, dataMb, files) =>
    `バックアップは ${backupMb} MB まで、中身は ${dataMb} MB・${files} ファイルまでです。`,
  notABackup: 'dsh-persona-core のバックアップではないか、ファイルが壊れています。',
  newerBackup: 'このバックアップには、より新しい dsh-persona-core が必要です。',
  badName: (name) => `${name} という名前のファイルはバックアップに含められません。`,

  backupSummary: '彼女のすべてを新しい 1 つのファイルに保存する',
  nothingToBackUp: (folder) => `${folder} にバックアップするものがありません。`,
  copyInstead: (folder) => `代わりに ${folder} をコピーしてください。`,
  notWritten: (why) => `バックアップを書き込めませんでした: ${why}`,
  exists: (path) => `${path} はすでにあります。新しいファイル名を指定してください。`,
  saved: (path) =>
    `${path} に保存しました。彼女の知っていることがすべて暗号化されずに入っているので、人に渡さないでください。`,

  restoreSummary: '彼女のすべてをバックアップで置き換える',
  restored: (date, files) => `${date} のバックアップ（${files} ファイル）を復元しました。`,
  wouldRestore: (date, files) =>
    `彼女のすべてが ${date} のバックアップ（${files} ファイル）に置き換わり、元に戻せません。実行するには --yes を付けてください。`,
  marksStay:
    'オフ、人前モード、機密の設定と、学習の一時停止はそのまま残ります。解除するには --drop-marks を付けてください。',
  forgottenStay: 'その後に忘れさせたことは、忘れたままです。戻すには --revive を付けてください。',

  mergeSummary: '別のパソコンのバックアップをこのパソコンに統合する',
  merged: (date) => `${date} のバックアップを統合しました。`,
  wouldMerge: (date) =>
    `${date} のバックアップを統合すると、次のように変わります。実行するには --yes を付けてください。`,
  nothingNew: (date) => `${date} のバックアップに、新しく統合するものはありません。`,
  personaDiffers: '2 つのペルソナは次のキーが異なります。選ばなければ、このパソコンの値が残ります。',
  conflict: (key, ours, theirs) => `- ${key}: このパソコンは ${ours}、バックアップは ${theirs}`,
  unset: '（未設定）',
  howToChoose:
    'バックアップの値にするには、--yes と一緒に --theirs <キー,キー> か --theirs all を付けてください。リストを両方残すには --both <キー,キー> を使います。',
  personaChanges: (keys) => `ペルソナ: ${keys.join('、')}`,
  noPersona: 'バックアップに読めるペルソナがないため、今のペルソナのままです。',
  noSuchConflict: (key) => `統合していません。${key} というキーの違いはありません。`,
  cannotJoin: (key) => `統合していません。${key} は両方を残せるリストではありません。`,
  invalidChoice: (why) => `この選び方では正しいペルソナにならないため、統合していません: ${why}`,
  mendPersonaFirst:
    '統合していません。persona.yaml にエラーがあります。先に直すか、バックアップの値を選ばずに統合してください。',
  personaNotChanged: (why) => `統合は終わりましたが、ペルソナは変更できませんでした: ${why}`,

  eraseSummary: '彼女のデータすべて、または 1 つのワークスペースの分を消去する',
  eraseUsage: '使い方: /persona erase everything|workspace [パス] [--yes]',
  nameWorkspace: '消去するワークスペースを指定してください。',
  belongsTo: (path, owner) => `${path} はワークスペース ${owner} の一部です。そちらを指定してください。`,
  oneWorkspace: (path) => `オンのレイヤーが ${path} について覚えていること`,
  everything: 'ペルソナ、記憶、その他すべて',
  wouldErase: (what) => `${what}を消去します。元に戻せません。実行するには --yes を付けてください。`,
  includes: '次のものが含まれます:',
  erased: (what) => `${what}を消去しました。`,
  checkPath: '/persona workspaces にないパスでした。パスを確かめてください。',
  beyondReach: 'dsh 自体のセッションログと、データフォルダーの外にあるバックアップは残っています。',
  filesLeft: '次のファイルは残っており、内容の一部を含んでいる可能性があります:',
} satisfies typeof en
