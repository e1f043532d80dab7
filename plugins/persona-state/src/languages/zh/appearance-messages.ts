import type en from '../en/appearance-messages.ts'

export default {
  chatSummary: '选择聊天中显示的内容和光效的样子',
  usage: (parts, options) =>
    `请在 "hide" 或 "show" 后写上：${parts.join(', ')}。或在 "light" 后写上 on、off、颜色，或：${options.join(', ')}。`,
  badColour: (presets) => `颜色可以是 "mood"、#4d6bfe 这样的十六进制值，或以下之一：${presets.join(', ')}。`,
  state: (hidden, light) => `已隐藏：${hidden.join(', ') || '无'}\n光效：${light.join(', ')}`,
  pictureSummary: '用 PNG 文件作为她的头像',
  pictureUsage: '请给出 PNG 文件的路径，或 "default"。',
  pictureSet: '头像已更换。',
  pictureRemoved: '已恢复默认头像。',
  notPng: '头像未更换：文件不是 PNG，或已损坏。',
  pictureTooLarge: (megabytes) => `头像未更换：上限为 ${megabytes} MB。`,
} satisfies typeof en
