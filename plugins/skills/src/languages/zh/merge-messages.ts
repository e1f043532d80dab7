import type en from '../en/merge-messages.ts'

export default {
  added: (names) => `新技能：${names.join('、')}`,
  updated: (names) => `更新的技能：${names.join('、')}`,
  deleted: (names) => `随另一台电脑一并删除的技能：${names.join('、')}`,
  broken: (names) => `SKILL.md 已损坏而未合并的技能：${names.join('、')}`,
} satisfies typeof en
