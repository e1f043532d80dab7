import type en from '../en/issue-messages.ts'

export default {
  missing: (field) => `${field} がありません。`,
  unknown: (field) => `${field} は使えません。`,
  notText: (field) => `${field} は文字列にしてください。`,
  notNumber: (field) => `${field} は数値にしてください。`,
  notInteger: (field) => `${field} は整数にしてください。`,
  notFlag: (field) => `${field} は true か false にしてください。`,
  notList: (field) => `${field} はリストにしてください。`,
  notOneOf: (field, options) => `${field} は次のどれかにしてください：${options}`,
  empty: (field) => `${field} は空にできません。`,
  tooShort: (field, limit) => `${field} が短すぎます。長さは ${limit} 以上にしてください。`,
  tooLong: (field, limit) => `${field} が長すぎます。長さは ${limit} までです。`,
  tooSmall: (field, limit) => `${field} は ${limit} 以上にしてください。`,
  notAbove: (field, limit) => `${field} は ${limit} より大きくしてください。`,
  tooLarge: (field, limit) => `${field} は ${limit} 以下にしてください。`,
  wrongForm: (field) => `${field} の形式が正しくありません。`,
  named: (path) => `「${path}」`,
  whole: '内容',
} satisfies typeof en
