import type en from '../en/period-words.ts'

export default {
  filler: ['过去', '最近', '近', '从', '以来'],
  all: ['全部', '所有'],
  day: ['天'],
  week: ['周', '一周', '上周', '个星期'],
  month: ['个月', '一个月', '上个月'],
  year: ['年', '一年'],
} satisfies typeof en
