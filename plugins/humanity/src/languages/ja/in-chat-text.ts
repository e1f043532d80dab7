import type en from '../en/in-chat-text.ts'

export default {
  anniversary: '記念日',
  firstDay: '初めて話した日',
  today: '今日',
} satisfies typeof en
