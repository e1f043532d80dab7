import type en from '../en/in-chat-text.ts'

export default {
  proposed: '提议修改人设',
  personaChange: '人设修改',
  accept: '接受',
  reject: '拒绝',
  accepted: '人设已修改，可在设置的“历史”中撤销。',
  style: '风格',
  overriddenStyle: (count) => `风格 · ${count}`,
  inherited: '继承',
} satisfies typeof en
