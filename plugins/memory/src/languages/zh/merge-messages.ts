import type en from '../en/merge-messages.ts'

export default {
  memories: (count) => `新记忆：${count} 条`,
  rules: (count) => `新规则：${count} 条`,
  reminders: (count) => `新提醒：${count} 条`,
  versions: (count) => `记忆的旧版本：${count} 条`,
  updated: (count) => `更新的记忆：${count} 条`,
  withheld: (count) => `与你让她忘记的内容相似，因而停用的记忆：${count} 条`,
  erased: (count) => `另一台电脑已忘记，本机随之清除的记忆：${count} 条`,
  journal: (count) => `新增或补全的日志：${count} 条`,
  journalErased: (count) => `随另一台电脑一并清除的日志：${count} 条`,
  keptOut: (count) => `备份中有、但本机已忘记且不会找回的记忆：${count} 条`,
  unreadable: (count) => `备份的记忆文件中无法读取而略过的行：${count} 行`,
  newer: '记忆文件由更新版本的 dsh-persona-core 写入。',
  tooLarge: '两边的记忆合在一起会超过文件的大小上限。',
} satisfies typeof en
