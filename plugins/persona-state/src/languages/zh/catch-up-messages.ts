import type en from '../en/catch-up-messages.ts'

export default {
  summaries: {
    start: '从安装她之前的 dsh 会话中学习（先显示开销）',
    status: '显示补课进度',
    stop: '停止补课，保留已学到的内容',
  },
  size: (sessions, tokens) => `${sessions} 个会话，约 ${tokens.toLocaleString('zh')} token`,
  offer: (size) => `她可以补读 ${size}。目前还没有发给模型。`,
  span: (since, before) => `时间范围${since ? `从 ${since} 起，` : ''}截至 ${before} 安装之时。`,
  leftOut: '已排除',
  confidential: '（机密）',
  readBy: (models) => `内容会在遮蔽密钥后发给：${models || '无'}`,
  howToStart: (command) => `开始：${command}\n要排除工作区，请加上 --except 和它们的编号或名称，用逗号分隔。`,
  nothing: (before) =>
    `没有可补读的内容。她只读 ${before} 安装之前的会话，不会重复读，也不读你把她关闭的地方。`,
  nothingToStart: '这段时间和这些工作区里没有可补读的内容。',
  unreadable: (count) => `有 ${count} 个会话 dsh 无法打开，已跳过。`,
  unknownPeriod: '请这样指定时间范围：30天、2周、6个月、2026-10-01 或 全部。',
  unknownWorkspace: (name) => `没有开始：“${name}”不在 /persona catch-up 为这段时间列出的工作区中。`,
  noLearner: '补课需要她处于开启状态，并且记忆层已启用且未设置 `capture: false`。',
  neverRun: '还没有进行过补课。/persona catch-up 会显示她能读的内容。',
  progress: (read, turns) => `补课：已读 ${read} 轮，共 ${turns} 轮。`,
  states: {
    running: '正在后台进行。',
    paused: '学习已暂停，正在等待。/persona learning on 可以恢复。',
    capped: '为了给你的对话留出一半 background.dailyTokens，明天继续。',
    off: '正在等待她和记忆层开启。',
    stopped: '已停止。再次开始时只读剩下的部分。',
    finished: '已完成。',
  },
  failing: (cause) => `上一次调用失败（${cause}）。/persona retry 可以立即重试。`,
  passedOver: '其余部分在此期间被关闭或清除，或者模型没有给出可用的回答。',
  howToFollow: '用 /persona catch-up status 查看进度，用 /persona catch-up stop 停止。',
} satisfies typeof en
