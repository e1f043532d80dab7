import { currentLanguage, dictionary } from './language.ts'

const en = {
  loading: 'Loading…',
  retry: 'Try again',
  cancel: 'Cancel',
  close: 'Close',
  previous: 'Previous',
  next: 'Next',
  pages: 'Pages',
  range: (from: number, to: number, total: number) => `${from}–${to} of ${total}`,
  hidden: 'Discreet mode is on, so personal text is hidden.',
  revealed: 'Personal text is showing, although discreet mode is on.',
  reveal: 'Reveal',
  hide: 'Hide',
  unreachable: 'dsh did not answer. Check that it is still running, then reload this page.',
  tooLarge: (name: string, megabytes: number) => `${name} is over the limit of ${megabytes} MB.`,
}

const ja: typeof en = {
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
}

const zh: typeof en = {
  loading: '加载中…',
  retry: '重试',
  cancel: '取消',
  close: '关闭',
  previous: '上一页',
  next: '下一页',
  pages: '分页',
  range: (from, to, total) => `第 ${from}–${to} 条，共 ${total} 条`,
  hidden: '低调模式已开启，个人内容已隐藏。',
  revealed: '低调模式已开启，但正在显示个人内容。',
  reveal: '显示',
  hide: '隐藏',
  unreachable: 'dsh 没有响应。请确认它仍在运行，然后刷新页面。',
  tooLarge: (name, megabytes) => `${name} 超过了 ${megabytes} MB 的上限。`,
}

export const useWords = dictionary({ en, ja, zh })
export const words = () => ({ en, ja, zh })[currentLanguage()]
