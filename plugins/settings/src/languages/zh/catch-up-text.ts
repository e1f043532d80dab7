import type en from '../en/catch-up-text.ts'

export default {
  title: '补读过去的会话',
  hint: '她可以从安装之前的 dsh 会话中学习。你会先看到开销。',
  look: '看看她能读什么',
  period: '时间范围',
  periods: { all: '全部', '1y': '最近一年', '90d': '最近 90 天', '30d': '最近 30 天' },
  nothing: '没有可补读的内容',
  nothingHint: '她只读安装之前的会话，而且不会重复读。',
  size: (sessions, tokens) => `${sessions} 个会话，约 ${tokens.toLocaleString('zh')} token`,
  confidential: '机密',
  unreadable: (count) => `有 ${count} 个会话 dsh 无法打开，已跳过。`,
  total: (size, models) => `合计 ${size}。内容会在遮蔽密钥后发给 ${models}。`,
  start: '开始补课',
  notNow: '暂时不用',
  stop: '停止',
} satisfies typeof en
