import type en from '../en/section-text.ts'

export default {
  title: 'ペルソナ',
  intro: '彼女を自分好みに整え、覚えていることを確かめ、いつでも元に戻せます。',
  language: 'このセクションの言語',
  groups: {
    check: '様子を見る',
    shape: '自分好みにする',
    knowledge: '記憶を見る',
    data: 'データを管理する',
    other: 'その他',
  },
  tabs: {
    overview: '概要',
    setup: '初期設定',
    persona: '人格',
    history: '履歴',
    workspaces: 'ワークスペース',
    data: 'データ',
  },
  offer: (name) => `${name} は既定のペルソナです。いくつかの質問に答えて、自分好みにできます。`,
  setUp: '初期設定をする',
  decline: '今のままでいい',
} satisfies typeof en
