import type en from '../en/in-chat-text.ts'

export default {
  anniversary: '纪念日',
  firstDay: '第一次交谈的日子',
  today: '今天',
} satisfies typeof en
