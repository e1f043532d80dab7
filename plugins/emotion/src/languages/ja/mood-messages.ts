import type en from '../en/mood-messages.ts'

export default {
  summaries: {
    show: 'いまの気持ちと、その理由を表示する',
    undo: 'ある発言について「あなたのことじゃない」と伝える（指定がなければ最後に傷ついた発言）',
    reset: '気分、傷つき、冷たさをリセットする',
  },
  mood: (value) => `気分 ${value}（-1〜1）`,
  hurt: (value) => `傷つき ${value}（0〜1）`,
  coldness: (level) => `冷たさ ${level}（0〜4）`,
  undoHint: '/persona mood undo <番号> で「あなたのことじゃない」と伝えられます。',
  resetHint: '/persona mood reset でリセットできます。',
  noOffence: '最近、傷ついた発言はありません。',
  notListed: '心を動かした発言の中に、それはありません。/persona mood で一覧できます。',
  notNumber: '/persona mood に表示される番号を指定するか、何も付けずに実行してください。',
  undone: (message) => `気持ちと関係の両方から取り消しました：${message}`,
  reset: '気分、傷つき、冷たさをリセットしました。',
} satisfies typeof en
