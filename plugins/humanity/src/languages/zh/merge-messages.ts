import type en from '../en/merge-messages.ts'

export default {
  added: (count) => `新纪念日：${count} 个`,
  removed: (count) => `随另一台电脑一并删除的纪念日：${count} 个`,
} satisfies typeof en
