import type en from '../en/recognition-messages.ts'

export default {
  summaries: {
    show: '查看你听起来是否像本人',
    me: '告诉她是你本人',
    reset: '忘掉你的打字方式（某台设备或全部）',
  },
  states: {
    usual: '你听起来和平时一样。',
    unsure: '你听起来有点不像平时。如果是你本人，请告诉她，或使用 /persona me。',
    stranger: '你听起来像是别人，所以她不会提起私人的事。如果是你本人，请告诉她，或使用 /persona me。',
  },
  devices: {
    headless: '终端',
    desktop: '电脑浏览器',
    phone: '手机',
  },
  profile: (device, language, progress) => `档案（${device}，${language}）：${progress}`,
  learning: (count, needed) => `已有 ${count} 条，需要 ${needed} 条`,
  learned: (count) => `${count} 条消息`,
  noProfile: (needed) => `还没有档案：满 ${needed} 条消息之前，她不做判断。`,
  doubts: (unsure, stranger) => `觉得有点不像：${unsure} 次。以为是别人：${stranger} 次。`,
  endings: (word, memory, itself) =>
    `因你的说明恢复 ${word} 次，因共同回忆恢复 ${memory} 次，自行恢复 ${itself} 次。`,
  sensitivity: (level) => `行配置为 sensitivity: ${level}。如果经常需要说明是你本人，可以调低。`,
  unknownDevice: (devices) => `设备只能是 ${devices} 之一。`,
  reset: '已重置。她会重新学习你的打字方式。',
} satisfies typeof en
