import type en from '../en/issue-messages.ts'

export default {
  missing: (field) => `缺少 ${field}。`,
  unknown: (field) => `不支持 ${field}。`,
  notText: (field) => `${field} 必须是文本。`,
  notNumber: (field) => `${field} 必须是数字。`,
  notInteger: (field) => `${field} 必须是整数。`,
  notFlag: (field) => `${field} 必须是 true 或 false。`,
  notList: (field) => `${field} 必须是列表。`,
  notOneOf: (field, options) => `${field} 必须是以下之一：${options}`,
  empty: (field) => `${field} 不能为空。`,
  tooShort: (field, limit) => `${field} 太短：长度至少为 ${limit}。`,
  tooLong: (field, limit) => `${field} 太长：长度最多为 ${limit}。`,
  tooSmall: (field, limit) => `${field} 不能小于 ${limit}。`,
  notAbove: (field, limit) => `${field} 必须大于 ${limit}。`,
  tooLarge: (field, limit) => `${field} 不能大于 ${limit}。`,
  wrongForm: (field) => `${field} 的格式不正确。`,
  named: (path) => `“${path}”`,
  whole: '内容',
} satisfies typeof en
