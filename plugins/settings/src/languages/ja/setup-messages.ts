import type en from '../en/setup-messages.ts'

export default {
  summary: 'かんたんな質問に答えるか、ひな形を選んで、自分好みのペルソナにします',
  howToStart: (languages, starters) =>
    `/persona setup [${languages}] で始めるか、/persona setup ${starters} でひな形を選んでください。`,
  notUnderWay: '進行中の初期設定はありません。',
  cancelled: '初期設定を取りやめました。何も変更していません。',
  noDraft: '下書きはまだありません。',
  changedMeanwhile:
    'persona.yaml がほかの場所で変更されました。それでも置き換えるなら、もう一度 /persona setup save を実行してください。',
  saved: (name) => `保存しました。次のメッセージから ${name} が応えます。/persona undo で元に戻せます。`,
  movingIn:
    '白紙から始める必要はありません。/persona catch-up で過去の dsh セッションから学べ、/persona import <file> で CLAUDE.md などのメモを取り込めます。',
  fromAnswers: (reason) => `回答だけから作りました（${reason}）。`,
  notAChoice: (count) => `1 から ${count} の番号か、skip で答えてください。`,
  starterDamaged: (id) => `ひな形「${id}」が壊れています。dsh-persona-core を入れ直してください。`,
} satisfies typeof en
