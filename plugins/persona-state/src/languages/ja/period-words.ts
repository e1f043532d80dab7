import type en from '../en/period-words.ts'

export default {
  filler: ['過去', '直近', '最近', 'から', '以降'],
  all: ['すべて', '全部', '全期間'],
  day: ['日', '日間'],
  week: ['週', '週間', '先週'],
  month: ['か月', 'ヶ月', 'カ月', 'ヵ月', 'ケ月', 'か月間', 'ヶ月間', '先月'],
  year: ['年', '年間'],
} satisfies typeof en
