import type en from '../en/in-chat-text.ts'

export default {
  proposed: 'スキルの提案があります',
  learned: 'スキルを覚えました',
} satisfies typeof en
