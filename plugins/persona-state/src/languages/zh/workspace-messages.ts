import type en from '../en/workspace-messages.ts'

export default {
  summaries: {
    list: '列出她知道的项目及其文件夹',
    link: '把这个工作区与另一个（或已不存在的）文件夹合为一个',
    unlink: '让已关联的文件夹成为独立的工作区',
  },
  noPath: '请给出文件夹的路径。',
  gone: '文件夹已不存在',
  off: '已关闭',
  confidential: '保密',
  sharedWith: (folder) => `与 ${folder} 共用`,
  advice:
    '如果项目搬了位置，请在新文件夹中运行“/persona workspaces link <原路径>”。如果项目已结束，请运行“/persona erase workspace <原路径>”。',
  unknown: (path) => `${path} 既不是文件夹，也不是她知道的工作区。`,
  none: '她还不知道任何工作区。',
  alreadyOne: '它们已经是同一个工作区。',
  bothGone: '两个文件夹都已不存在。',
  linked: (here, other) => `${here} 和 ${other} 已合为一个工作区，保留两者的记忆和标记。`,
  notLinked: (folder) => `${folder} 没有关联其他文件夹。`,
  unlinked: (folders, main) => `已取消关联 ${folders}。她至今学到的内容留在 ${main}。`,
  others: (count) => `${count} 个（见 /persona workspaces）`,
  goneNote: (folders) => `文件夹已不存在的工作区：${folders}。`,
} satisfies typeof en
