import type en from '../en/prompt-messages.ts'

export default {
  summaries: {
    show: '查看她的过去解锁了多少',
    regenerate: '根据 wound.outline 重写她的过去',
  },
  outdated:
    '她的过去写好之后，wound.outline 有了改动。在你运行 /persona backstory regenerate 之前，她会沿用原来的过去。',
  noOutline: 'persona.yaml 中没有 wound.outline，无法据此写出她的过去。',
  unwritten: '她的过去还没有写好。它会根据 wound.outline 在后台写成。',
  rewritten: '她的过去已重写。',
  progress: (unlocked, layers) => `共 ${layers} 层，已解锁 ${unlocked} 层。`,
  status: (tokens) => `她的人设在每次请求中约占 ${tokens} 个 token。`,
  tooLarge: (tokens) =>
    `她的人格段落在每次请求中约消耗 ${tokens} 个 token。请把很少用到的内容移到 details 中。`,
} satisfies typeof en
