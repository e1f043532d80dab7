import type en from '../en/words.ts'

export default {
  languageName: '日本語',
  loading: '読み込み中…',
  retry: '再試行',
  cancel: 'キャンセル',
  close: '閉じる',
  previous: '前へ',
  next: '次へ',
  pages: 'ページ',
  range: (from, to, total) => `${total} 件中 ${from}–${to} 件`,
  hidden: '人前モードのため、個人的な内容を隠しています。',
  revealed: '人前モードですが、個人的な内容を表示しています。',
  reveal: '表示する',
  hide: '隠す',
  unreachable: 'dsh から応答がありません。起動しているか確かめて、ページを再読み込みしてください。',
  tooLarge: (name, megabytes) => `${name} は上限の ${megabytes} MB を超えています。`,
} satisfies typeof en
