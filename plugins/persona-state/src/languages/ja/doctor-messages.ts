import type en from '../en/doctor-messages.ts'

export default {
  summary: 'ホスト、データ、レイヤーを点検する',
  healthy: '問題は見つかりませんでした。',
  dataReadable: (folder) => `データ：${folder}（読み込めます）`,
  dataFaulty: (folder) => `データ：${folder}（警告を見てください）`,
  section: {
    unsent: 'セクション：まだ送っていません',
    reached: 'セクション：モデルに届いています',
    dropped: 'セクション：届いていません',
  },
  sectionDropped:
    'ペルソナのセクションがモデルに届きませんでした。minimal のようにシステムプロンプト全体を決めるプリセットは、ほかのセクションをすべて捨てます。別のプリセットを選んでください。',
  unwritable: (cause) => `データフォルダーに書き込めないため、何も保存されません：${cause}`,
  neighbour: {
    row: (id) => `行「${id}」`,
    section: (name) => `セクション「${name}」`,
    warning: (found) =>
      `ペルソナか記憶を扱う別のプラグインが有効です（${found}）。モデルにふたつの人格や、同じ記憶が二重に伝わるおそれがあります。cordis.patch.yml でどちらかを無効にしてください。`,
  },
  failure: (text, times) => `内部エラーが ${times} 回起きました（${text}）`,
} satisfies typeof en
