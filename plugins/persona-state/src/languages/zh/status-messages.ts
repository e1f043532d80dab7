import type en from '../en/status-messages.ts'

export default {
  summary: '她现在的状况，以及启用了哪些层',
  on: (name) => `${name} 已开启。`,
  off: {
    environment: (name) => `由于设置了 DSH_PERSONA=off，${name} 已关闭。`,
    everywhere: (name) => `${name} 在所有地方都已关闭。`,
    workspace: (name) => `${name} 在这个工作区已关闭。`,
    session: (name) => `${name} 在本会话中已关闭。`,
  },
  discreet: '低调模式已开启，她不会提起私人的事。',
  confidential: '这个工作区是保密的。',
  stage: (name) => `你们的关系处于“${name}”阶段。`,
  bond: (closeness, trust) => `亲密度为 ${closeness}%，信任度为 ${trust}%。`,
  layers: (names) => `已启用的层：${names.join('、') || '无'}`,
  yes: '是',
  no: '否',
  warning: (text) => `警告：${text}`,
} satisfies typeof en
