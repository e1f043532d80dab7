import type en from '../en/workspaces-text.ts'

export default {
  title: '工作区',
  hint: '一个工作区就是一个项目。如果两个文件夹是同一个项目（比如移动过），可以把它们关联起来。',
  none: '她还不知道任何工作区',
  noneHint: '在某个项目里聊过之后，它会出现在这里。',
  gone: '文件夹已不存在',
  off: '已关闭',
  confidential: '保密',
  sharedWith: '共用的文件夹',
  link: '关联…',
  linkTitle: '关联文件夹',
  linkConfirm: '关联',
  linkMessage: (path) =>
    `该文件夹将与 ${path} 合为一个工作区，保留两边的记忆和开关。取消关联不会把记忆重新分开。`,
  known: '她知道的工作区',
  another: '其他文件夹',
  path: '文件夹路径',
  unlink: '取消关联',
  unlinkTitle: '要取消这个文件夹的关联吗？',
  unlinkMessage: (path) => `它会成为独立的工作区。她已经学到的内容留在 ${path}。`,
} satisfies typeof en
