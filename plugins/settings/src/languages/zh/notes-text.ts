import type en from '../en/notes-text.ts'

export default {
  paste: '粘贴笔记',
  pasteHint: '例如 ChatGPT 记住的关于你的内容列表。',
  notes: '笔记',
  showItems: '显示条目',
  notNotes: '这是角色卡或导出文件，不是笔记。请保存为文件后再导入。',
  notSaved: '尚未保存。她会把规则当作你本人的指示，所以只保留你确实想要的。',
  whose: '这些是哪里的笔记？',
  whoseHint: '如果列表里没有该项目，请先在那里打开一个会话。',
  undecided: '请选择…',
  mine: '我的笔记，用于所有工作区',
  onlyFor: (workspace) => `仅限 ${workspace}`,
  decideFirst: '请先在上方选择这些是哪里的笔记。',
  kinds: { fact: '事实', rule: '规则', skip: '跳过' },
  leftOut: { known: '已经知道', forgotten: '你让她忘掉过', outdated: '与现有记忆不符', 'too-long': '太长' },
  codeBlocks: (count) => `有 ${count} 个代码块不会导入。`,
  keep: (count) => `导入 ${count} 条`,
  back: '返回',
} satisfies typeof en
