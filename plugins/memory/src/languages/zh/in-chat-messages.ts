import type en from '../en/in-chat-messages.ts'

export default {
  observationStays: '观察在你批准之前只能留在它的工作区。',
  confidentialStays: '这条记忆属于保密工作区，不能移出。',
  changedSince: '这条记忆之后又被修改过，无法在这里撤销。',
  erasedAlready: '这条记忆已被永久清除。',
} satisfies typeof en
