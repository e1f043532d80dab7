import type en from '../en/switch-messages.ts'

export default {
  summaries: {
    off: '关闭她；默认只针对本会话',
    on: '重新开启她',
    discreet: '在所有标签页隐藏私人内容，便于共享屏幕',
    confidential: '让这个工作区里说过的话只留在这里',
  },
  noWorkspace: '请指定工作区。',
  noSession: '请指定会话。',
  notScope: '请指定 session、workspace、everywhere 之一。',
  notOnOff: '请指定 on 或 off。',
  notDuration: '请指定时长（如 45m 或 2h），或 off。',
  tooLong: '最长为一年。',
  places: {
    everywhere: '所有地方',
    workspace: (folder) => `${folder} 及其子文件夹`,
    session: '本会话',
  },
  turnedOff: (place) => `已关闭，范围：${place}。这期间说的话她都不会学习。`,
  turnedOn: (places) => `已重新开启，范围：${places.join('、')}。`,
  alreadyOn: '她已处于开启状态。',
  offByEnvironment: '只要设置了 DSH_PERSONA=off，她就保持关闭。',
  stillOff: (scope) => `她在这里仍是关闭的。可用“/persona on ${scope}”解除。`,
  discreetFor: (minutes) => `已在所有标签页开启低调模式，持续 ${minutes} 分钟。`,
  discreetOn: '已在所有标签页开启低调模式，直到执行“/persona discreet off”。',
  discreetOff: '低调模式已关闭。',
  confidentialOn: (folder) => `${folder} 已设为保密：在那里说的话只留在那里，也不会发给其他模型。`,
  confidentialOff: (folder) => `${folder} 已取消保密。`,
} satisfies typeof en
