import type en from '../en/merge-messages.ts'

export default {
  added: (names) => `新しいスキル: ${names.join('、')}`,
  updated: (names) => `更新するスキル: ${names.join('、')}`,
  deleted: (names) => `もう一方のパソコンに合わせて削除するスキル: ${names.join('、')}`,
  broken: (names) => `SKILL.md が壊れているため統合しないスキル: ${names.join('、')}`,
} satisfies typeof en
