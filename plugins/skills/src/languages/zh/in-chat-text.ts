import type en from '../en/in-chat-text.ts'

export default {
  proposed: '提议了一项技能',
  learned: '学会了一项技能',
} satisfies typeof en
