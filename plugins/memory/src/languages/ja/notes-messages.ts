import type en from '../en/notes-messages.ts'

export default {
  tooLarge: (kilobytes) =>
    `何も取り込みませんでした。メモは ${kilobytes} KB までです。ファイルを分けてください。`,
  tooMany: (most) => `何も取り込みませんでした。メモは ${most} 項目までです。ファイルを分けてください。`,
  noItems:
    '何も取り込みませんでした。このメモには項目がありません。見出しとコードブロックは項目になりません。',
} satisfies typeof en
