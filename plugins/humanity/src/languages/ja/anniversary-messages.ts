import type en from '../en/anniversary-messages.ts'

export default {
  summaries: {
    list: '覚えている記念日を一覧する',
    add: '毎年ひとこと触れてほしい日を登録する',
    remove: '登録した記念日を削除する',
  },
  firstDay: '初めて話した日',
  none: '記念日はまだありません。/persona anniversary add <日付> <名前> で追加できます。',
  row: (label, next) => `${label}（次は ${next}）`,
  unknown: (label) => `「${label}」という記念日はありません。/persona anniversary で一覧できます。`,
  ambiguous: (label) => `「${label}」は複数あります。名前の前に日付を付けてください。`,
  notDate: '実在する日付を YYYY-MM-DD か MM-DD の形で書いてください。',
  noLabel: '何の日かを書いてください。',
  labelTooLong: (limit) => `名前は ${limit} 文字までです。`,
  full: (limit) => `記念日は ${limit} 件までです。先にどれかを削除してください。`,
  erased: (date) => `${date} の記念日`,
  status: (date, timeZone, count) => `今日は ${date}（${timeZone}）で、登録された記念日は ${count} 件です。`,
} satisfies typeof en
