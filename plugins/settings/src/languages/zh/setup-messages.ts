import type en from '../en/setup-messages.ts'

export default {
  summary: '通过几个小问题塑造她，或从模板开始',
  howToStart: (languages, starters) =>
    `用 /persona setup [${languages}] 开始，或用 /persona setup ${starters} 选择模板。`,
  notUnderWay: '当前没有进行中的引导。',
  cancelled: '已取消引导，没有做任何修改。',
  noDraft: '还没有草稿。',
  changedMeanwhile: 'persona.yaml 刚刚在别处被修改。如果仍要替换，请再运行一次 /persona setup save。',
  saved: (name) => `已保存。从下一条消息起，由${name}来回答你。可以用 /persona undo 撤销。`,
  movingIn:
    '她不必从零开始：/persona catch-up 可以让她从你以前的 dsh 会话中学习，/persona import <file> 可以导入 CLAUDE.md 之类的笔记。',
  fromAnswers: (reason) => `仅根据你的回答生成（${reason}）。`,
  notAChoice: (count) => `请用 1 到 ${count} 的数字作答，或输入 skip。`,
  starterDamaged: (id) => `模板“${id}”已损坏。请重新安装 dsh-persona-core。`,
} satisfies typeof en
