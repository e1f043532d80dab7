import type en from '../en/notes-messages.ts'

export default {
  tooLarge: (kilobytes) => `没有导入：笔记最大为 ${kilobytes} KB。请拆分文件。`,
  tooMany: (most) => `没有导入：笔记最多包含 ${most} 条。请拆分文件。`,
  noItems: '没有导入：这些笔记里没有条目。标题和代码块不算条目。',
} satisfies typeof en
