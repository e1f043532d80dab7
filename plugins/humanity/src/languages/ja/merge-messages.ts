import type en from '../en/merge-messages.ts'

export default {
  added: (count) => `新しい記念日: ${count} 件`,
  removed: (count) => `もう一方のパソコンに合わせて削除する記念日: ${count} 件`,
} satisfies typeof en
