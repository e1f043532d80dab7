import type en from '../en/in-chat-text.ts'

export default {
  corrected: '口調を補正しました',
  learnedRule: '話し方を覚えました',
} satisfies typeof en
