import type en from '../en/in-chat-text.ts'

export default {
  proposed: 'ペルソナ変更の提案があります',
  personaChange: 'ペルソナの変更',
  accept: '承認',
  reject: '却下',
  accepted: 'ペルソナを変更しました。設定の「履歴」で元に戻せます。',
  style: 'スタイル',
  overriddenStyle: (count) => `スタイル · ${count}`,
  inherited: '継承',
} satisfies typeof en
