import type en from '../en/skill-file-messages.ts'

export default {
  at: (line, problem) => `${line} 行目：${problem}`,
  noOpening: 'ファイルは --- で始め、続けて name と description を書いてください',
  noClosing: 'ここから始まるフロントマターを閉じる --- がありません',
  noInstructions: 'フロントマターのあとに手順がありません',
  lookalike: 'キーのあとには半角のコロンと半角スペースが必要です',
  needsQuotes: '。「: 」を含む値は引用符で囲んでください',
  noKeys: '「name: …」と「description: …」の行が必要です',
  misnamed: (found, wanted) => `ファイルがありません。${found} の名前を ${wanted} に変えてください`,
  field: {
    missing: 'がありません',
    notText: 'は文字列にしてください',
    notName: 'は英小文字と数字をハイフンでつないだ形にしてください',
    tooLong: (limit) => `は ${limit} 文字までです`,
    noDescription: 'には、いつ使うスキルかを書いてください',
    notFlag: 'は true か false にしてください',
    notFolderName: (name) => `はフォルダー名と同じ「${name}」にしてください`,
  },
} satisfies typeof en
