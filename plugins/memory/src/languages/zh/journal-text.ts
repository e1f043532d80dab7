import type en from '../en/journal-text.ts'

export default {
  title: '工作日志',
  description: '每段连续的工作记一条。较早的记录会按周、按月合并。',
  none: '还没有工作记录',
  noneHint: '交给她一项任务后，这里就会出现记录。',
  noMatch: '这段时间没有记录',
  noMatchHint: '可以试试“昨天”“周一”“上周”或具体日期。',
  period: '时间：昨天、上周或日期',
  workspace: '工作区',
  anyWorkspace: '所有工作区',
  provisional: '尚未整理',
  spans: { week: '周', month: '月' },
  sections: {
    asked: '请求',
    done: '完成',
    decided: '决定',
    open: '未完成',
    commits: '提交',
    commands: '命令',
  },
  erase: '清除',
  eraseTitle: '要清除这条记录吗？',
  eraseMessage: '它将从日志中永久删除。dsh 自己的会话日志不会改变。',
} satisfies typeof en
