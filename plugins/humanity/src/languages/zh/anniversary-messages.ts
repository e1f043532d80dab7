import type en from '../en/anniversary-messages.ts'

export default {
  summaries: {
    list: '列出她记着的纪念日',
    add: '添加一个她每年会提起的日子',
    remove: '删除一个纪念日',
  },
  firstDay: '第一次聊天的日子',
  none: '还没有纪念日。可用 /persona anniversary add <日期> <名称> 添加。',
  row: (label, next) => `${label}（下一次是 ${next}）`,
  unknown: (label) => `没有名为“${label}”的纪念日。可用 /persona anniversary 查看。`,
  ambiguous: (label) => `有多个纪念日叫“${label}”。请在名称前加上日期。`,
  notDate: '请填写真实的日期，格式为 YYYY-MM-DD 或 MM-DD。',
  noLabel: '请写明这是什么日子。',
  labelTooLong: (limit) => `名称最多 ${limit} 个字符。`,
  full: (limit) => `纪念日最多 ${limit} 个。请先删除一个。`,
  erased: (date) => `${date} 的纪念日`,
  status: (date, timeZone, count) => `对她来说今天是 ${date}（${timeZone}），她记着你的 ${count} 个纪念日。`,
} satisfies typeof en
