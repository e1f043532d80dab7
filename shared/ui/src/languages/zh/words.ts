import type en from '../en/words.ts'

export default {
  languageName: '中文',
  loading: '加载中…',
  retry: '重试',
  cancel: '取消',
  close: '关闭',
  previous: '上一页',
  next: '下一页',
  pages: '分页',
  range: (from, to, total) => `第 ${from}–${to} 条，共 ${total} 条`,
  hidden: '低调模式已开启，个人内容已隐藏。',
  revealed: '低调模式已开启，但正在显示个人内容。',
  reveal: '显示',
  hide: '隐藏',
  unreachable: 'dsh 没有响应。请确认它仍在运行，然后刷新页面。',
  tooLarge: (name, megabytes) => `${name} 超过了 ${megabytes} MB 的上限。`,
} satisfies typeof en
