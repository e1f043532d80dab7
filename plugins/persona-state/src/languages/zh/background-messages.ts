import type en from '../en/background-messages.ts'

export default {
  failures: {
    empty: '模型的回答是空的',
    truncated: '回答被截断了',
    invalid: '模型拒绝回答，或没有按要求的格式回答',
    error: '服务商返回了错误',
    timeout: '模型没有及时回答',
    interrupted: '调用被中断了',
    capped: '已达到今天后台调用的 token 上限（background.dailyTokens）',
    unavailable: '没有可用的模型',
    missingTurn: 'dsh 的会话日志中缺少一轮对话',
    layer: '所属的层出错了',
  },
  noRoute: '请先发一条消息，或设置 background.route',
  doctor: {
    waiting: (jobs) => `后台：有 ${jobs} 个任务在等待。`,
    willRetry: (kind, cause) => `将重试一个 ${kind} 任务：${cause}。`,
    noProvider: (route) => `使用 ${route} 的后台任务会等到 dsh 有该服务商后再进行。`,
    capped: '已达到每日 token 上限（background.dailyTokens），学习将等到明天。',
    gaveUp: (jobs, kind, cause) =>
      `已放弃 ${jobs} 个后台任务（${kind}：${cause}）。可用 /persona retry 重试。`,
  },
  retry: {
    summary: '立即重试失败的后台任务',
    started: (jobs) => `正在重试 ${jobs} 个任务。`,
    none: '没有失败的任务。',
  },
  usage: {
    summary: '查看后台模型调用的用量',
    heading: '后台模型调用',
    tokens: (count) => `${count.toLocaleString('zh')} 个 token`,
    today: (tokens, cap) => `今天：${tokens}（${cap}）`,
    cap: (tokens) => `上限为 ${tokens.toLocaleString('zh')}`,
    noCap: '无上限',
    lastDays: (days, tokens) => `最近 ${days} 天：${tokens}`,
    purpose: (calls, input, output) =>
      `${calls} 次，输入 ${input.toLocaleString('zh')}，输出 ${output.toLocaleString('zh')}`,
    jobs: (waiting, abandoned) => `任务：${waiting} 个等待中，${abandoned} 个已放弃`,
    latest: '最近的调用：',
    call: (purpose, route, outcome, tokens) => `${purpose}（${route}）：${outcome}，${tokens}`,
    seePreview: '她在对话本身中添加的内容可用 /persona preview 查看。',
    outcomes: {
      ok: '成功',
      empty: '回答为空',
      truncated: '被截断',
      invalid: '格式不符',
      error: '出错',
      timeout: '超时',
      interrupted: '被中断',
    },
  },
} satisfies typeof en
