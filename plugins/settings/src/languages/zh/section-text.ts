import type en from '../en/section-text.ts'

export default {
  title: '人格',
  intro: '按你的喜好塑造她，查看她记得什么，随时撤销。',
  language: '本页语言',
  groups: { check: '看看近况', shape: '塑造她', knowledge: '查看她的记忆', data: '管理数据', other: '更多' },
  tabs: {
    overview: '概览',
    setup: '引导',
    persona: '人设',
    history: '历史',
    workspaces: '工作区',
    data: '数据',
  },
  offer: (name) => `${name} 是默认人格。回答几个问题，把她变成你喜欢的样子。`,
  setUp: '开始设置',
  decline: '不用了',
} satisfies typeof en
