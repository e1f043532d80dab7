import type en from '../en/in-chat-messages.ts'

export default {
  observationStays: '観察は、承認するまでそのワークスペースから移動できません。',
  confidentialStays: 'この記憶は機密ワークスペースのものなので、外へは移動できません。',
  changedSince: 'この記憶はその後に変更されたため、ここでは元に戻せません。',
  erasedAlready: 'この記憶はすでに完全に消去されています。',
} satisfies typeof en
