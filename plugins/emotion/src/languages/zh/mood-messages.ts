import type en from '../en/mood-messages.ts'

export default {
  summaries: {
    show: '说明她的感受及其原因',
    undo: '告诉她某条消息“不是在说你”，默认是最近一次冒犯',
    reset: '重置她的心情、受伤程度和冷淡程度',
  },
  mood: (value) => `心情 ${value}（-1 到 1）`,
  hurt: (value) => `受伤程度 ${value}（0 到 1）`,
  coldness: (level) => `冷淡程度 ${level}（0 到 4）`,
  undoHint: '用 /persona mood undo <编号> 可以告诉她“那不是在说你”。',
  resetHint: '用 /persona mood reset 可以重置。',
  noOffence: '她最近没有觉得被冒犯。',
  notListed: '触动她的消息里没有这一条。可用 /persona mood 查看。',
  notNumber: '请给出 /persona mood 显示的编号，或者留空。',
  undone: (message) => `已从她的情绪和你们的关系中撤销：${message}`,
  reset: '她的心情、受伤程度和冷淡程度已重置。',
} satisfies typeof en
