import type en from '../en/status-messages.ts'

export default {
  summary: 'いまの様子と、有効なレイヤーを表示する',
  on: (name) => `${name} はオンです。`,
  off: {
    environment: (name) => `DSH_PERSONA=off が設定されているため、${name} はオフです。`,
    everywhere: (name) => `${name} はすべての場所でオフです。`,
    workspace: (name) => `${name} はこのワークスペースではオフです。`,
    session: (name) => `${name} はこのセッションではオフです。`,
  },
  discreet: '人前モード中なので、個人的なことは話しません。',
  confidential: 'このワークスペースは機密です。',
  stage: (name) => `ふたりの関係は「${name}」の段階です。`,
  bond: (closeness, trust) => `親しさは ${closeness}%、信頼は ${trust}% です。`,
  layers: (names) => `レイヤー：${names.join('、') || 'なし'}`,
  yes: 'はい',
  no: 'いいえ',
  warning: (text) => `警告：${text}`,
} satisfies typeof en
