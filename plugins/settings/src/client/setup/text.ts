import { dictionary } from '@persona-core/ui'

const en = {
  interview: 'A short interview',
  interviewHint: 'Skip whatever you like. You meet her before anything is saved.',
  writtenIn: 'Which language should she be written in?',
  skip: 'No preference',
  write: 'Write her',
  writing: 'Writing her. This can take up to a minute.',
  starters: 'Or begin from a starter',
  kinds: {
    default: 'the default',
    mentor: 'a calm mentor',
    reviewer: 'a terse reviewer',
    partner: 'a cheerful partner',
  },
  meet: 'Preview',
  notSaved: 'Not saved yet. She replaces the current persona; memories stay, and History can undo it.',
  fromAnswers: 'No model could write her, so she is made from your answers alone.',
  you: 'You',
  wholeFile: 'The whole file',
  back: 'Back',
  keep: 'Use this persona',
  changedMeanwhile:
    'The persona was changed elsewhere meanwhile, so nothing was saved. Press the button again to replace it anyway.',
  kept: (name: string) => `${name} is with you from your next message.`,
  elsewhere: 'Bring her from elsewhere',
  importTitle: 'Import a file',
  importHint:
    "A Character Card (V1 to V3, JSON or PNG) or dsh-soul's soul-config.json. Memories stay, and History can undo it.",
  choose: 'Choose file…',
}

const ja: typeof en = {
  interview: 'かんたんな質問',
  interviewHint: '答えたいものだけで大丈夫です。保存する前に、できあがりを確認できます。',
  writtenIn: 'どの言語で作りますか？',
  skip: 'おまかせ',
  write: 'ペルソナを作る',
  writing: '作成中です。1 分ほどかかることがあります。',
  starters: 'ひな形から始める',
  kinds: { default: '既定', mentor: '穏やかなメンター', reviewer: '無口なレビュアー', partner: '明るい相棒' },
  meet: 'プレビュー',
  notSaved: 'まだ保存していません。いまのペルソナと置き換わります。記憶は残り、「履歴」から元に戻せます。',
  fromAnswers: 'モデルを使えなかったため、回答だけから作りました。',
  you: 'あなた',
  wholeFile: 'ファイル全体',
  back: '戻る',
  keep: 'このペルソナにする',
  changedMeanwhile:
    'ほかの場所でペルソナが変更されたため、保存していません。それでも置き換えるなら、もう一度押してください。',
  kept: (name) => `次のメッセージから ${name} が応えます。`,
  elsewhere: 'ほかから連れてくる',
  importTitle: 'ファイルをインポート',
  importHint:
    'キャラクターカード（V1〜V3、JSON か PNG）または dsh-soul の soul-config.json。記憶は残り、「履歴」から元に戻せます。',
  choose: 'ファイルを選ぶ…',
}

const zh: typeof en = {
  interview: '几个小问题',
  interviewHint: '每一题都可以跳过。保存之前，你会先见到她。',
  writtenIn: '用哪种语言来写她？',
  skip: '都可以',
  write: '生成人格',
  writing: '正在生成，最多需要一分钟。',
  starters: '或从模板开始',
  kinds: { default: '默认', mentor: '沉稳的导师', reviewer: '寡言的评审', partner: '开朗的搭档' },
  meet: '预览',
  notSaved: '尚未保存。她将替换当前的人格；记忆会保留，也可以在“历史”中撤销。',
  fromAnswers: '没有可用的模型，所以仅根据你的回答生成。',
  you: '你',
  wholeFile: '完整文件',
  back: '返回',
  keep: '就用这个人格',
  changedMeanwhile: '人格刚刚在别处被修改，因此没有保存。如果仍要替换，请再按一次。',
  kept: (name) => `从下一条消息起，由${name}来回答你。`,
  elsewhere: '从别处带她过来',
  importTitle: '导入文件',
  importHint:
    '角色卡（V1 至 V3，JSON 或 PNG）或 dsh-soul 的 soul-config.json。记忆会保留，也可以在“历史”中撤销。',
  choose: '选择文件…',
}

export const useText = dictionary({ en, ja, zh })
