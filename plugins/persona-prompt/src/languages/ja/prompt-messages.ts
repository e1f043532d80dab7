import type en from '../en/prompt-messages.ts'

export default {
  summaries: {
    show: '過去をどこまで打ち明けられるかを表示する',
    regenerate: 'wound.outline をもとに過去を書き直す',
  },
  outdated:
    '過去が書かれたあとで wound.outline が変更されています。/persona backstory regenerate を実行するまでは、元の過去のままです。',
  noOutline: '過去のもとになる wound.outline が persona.yaml にありません。',
  unwritten: '過去はまだ書かれていません。wound.outline をもとにバックグラウンドで書かれます。',
  rewritten: '過去を書き直しました。',
  progress: (unlocked, layers) => `全 ${layers} 段階のうち ${unlocked} 段階まで打ち明けられます。`,
  status: (tokens) => `人格の説明に、リクエストごとに約 ${tokens} トークンを使います。`,
  tooLarge: (tokens) =>
    `ペルソナのセクションに、リクエストごとに約 ${tokens} トークンかかっています。めったに使わない内容は details に移してください。`,
} satisfies typeof en
