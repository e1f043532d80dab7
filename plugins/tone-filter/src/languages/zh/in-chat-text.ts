import type en from '../en/in-chat-text.ts'

export default {
  corrected: '已修正语气',
  learnedRule: '学会了说话方式',
} satisfies typeof en
