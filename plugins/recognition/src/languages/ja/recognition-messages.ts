import type en from '../en/recognition-messages.ts'

export default {
  summaries: {
    show: 'いつものあなたらしく見えているかを表示する',
    me: '本人だと伝える',
    reset: '覚えた打ち方を忘れる（ひとつの端末、またはすべて）',
  },
  states: {
    usual: 'いつものあなただと思っています。',
    unsure: 'いつもと少し違うように感じています。本人なら、そう伝えるか /persona me を使ってください。',
    stranger:
      '別の人のように感じるため、個人的な話を控えています。本人なら、そう伝えるか /persona me を使ってください。',
  },
  devices: {
    headless: 'ターミナル',
    desktop: 'パソコンのブラウザー',
    phone: 'スマートフォン',
  },
  profile: (device, language, progress) => `プロフィール（${device}、${language}）：${progress}`,
  learning: (count, needed) => `必要な ${needed} 件のうち ${count} 件`,
  learned: (count) => `${count} 件`,
  noProfile: (needed) => `プロフィールはまだありません。${needed} 件たまるまでは判定しません。`,
  doubts: (unsure, stranger) => `違和感を覚えたのは ${unsure} 回、別人だと思ったのは ${stranger} 回です。`,
  endings: (word, memory, itself) =>
    `あなたの一言で ${word} 回、共通の思い出で ${memory} 回、自然に ${itself} 回、元に戻りました。`,
  sensitivity: (level) =>
    `行の設定は sensitivity: ${level} です。本人だと伝えることが多ければ、下げてください。`,
  unknownDevice: (devices) => `端末は ${devices} のどれかです。`,
  reset: 'リセットしました。打ち方を一から覚え直します。',
} satisfies typeof en
