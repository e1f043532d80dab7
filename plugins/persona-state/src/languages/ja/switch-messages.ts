import type en from '../en/switch-messages.ts'

export default {
  summaries: {
    off: 'オフにする（指定がなければこのセッションだけ）',
    on: 'オンに戻す',
    discreet: '画面共有のために、すべてのタブで個人的な内容を伏せる',
    confidential: 'このワークスペースで話したことを外に出さない',
  },
  noWorkspace: 'ワークスペースを指定してください。',
  noSession: 'セッションを指定してください。',
  notScope: 'session、workspace、everywhere のどれかを指定してください。',
  notOnOff: 'on か off を指定してください。',
  notDuration: '45m や 2h のような時間か、off を指定してください。',
  tooLong: '最長で 1 年です。',
  places: {
    everywhere: 'すべての場所',
    workspace: (folder) => `${folder} とそのサブフォルダー`,
    session: 'このセッション',
  },
  turnedOff: (place) => `${place}でオフにしました。その間の会話からは何も学びません。`,
  turnedOn: (places) => `${places.join('、')}でオンに戻しました。`,
  alreadyOn: 'オンになっています。',
  offByEnvironment: 'DSH_PERSONA=off が設定されている間はオフのままです。',
  stillOff: (scope) => `ここではまだオフです。「/persona on ${scope}」で解除できます。`,
  discreetFor: (minutes) => `すべてのタブで、${minutes} 分間、人前モードにしました。`,
  discreetOn: 'すべてのタブで人前モードにしました。「/persona discreet off」まで続きます。',
  discreetOff: '人前モードを解除しました。',
  confidentialOn: (folder) =>
    `${folder} を機密にしました。そこで話したことは外に出ず、ほかのモデルにも送られません。`,
  confidentialOff: (folder) => `${folder} の機密を解除しました。`,
} satisfies typeof en
