import { expect, it } from 'vitest'
import { asksAboutAllWorkspaces, asksAboutThePast, periodIn } from './period.ts'

const THURSDAY = '2027-01-07'

it.each([
  [['today', 'this morning', '今日は何した？', '今天做了什么'], '2027-01-07', '2027-01-07'],
  [['yesterday', 'last night', '昨日', 'きのう', '昨天'], '2027-01-06', '2027-01-06'],
  [['the day before yesterday', '一昨日', 'おととい', '前天', 'two days ago'], '2027-01-05', '2027-01-05'],
  [['yesterday and today', '昨日と今日'], '2027-01-06', '2027-01-07'],
  [
    [
      'What did we get done on Monday?',
      '月曜日に何した',
      '月曜は？',
      '周一做了什么',
      '这周一',
      '3 days ago',
      '３日前',
      '三天前',
    ],
    '2027-01-04',
    '2027-01-04',
  ],
  [['Jan 4', '4 January', '2027-01-04', '1月4日', '1月4号'], '2027-01-04', '2027-01-04'],
  [['on Friday', 'last Friday', '先週の金曜', '上周五'], '2027-01-01', '2027-01-01'],
  [['Dec 20 to Jan 2', '12月20日から1月2日'], '2026-12-20', '2027-01-02'],
  [['from Friday to Monday'], '2027-01-01', '2027-01-04'],
  [['on Thursday'], '2026-12-31', '2026-12-31'],
  [['Monday last week', '先週の月曜日', '上周一'], '2026-12-28', '2026-12-28'],
  [['Dec 20', '12月20日', '12月20号'], '2026-12-20', '2026-12-20'],
  [
    ['this week', '今週', '本周', 'since Monday', '月曜以降', 'the past 3 days', 'ここ3日', '最近三天'],
    '2027-01-04',
    '2027-01-07',
  ],
  [['from Monday to Wednesday', '月曜から水曜まで', '2027-01-04 to 2027-01-06'], '2027-01-04', '2027-01-06'],
  [['last week', '先週', '上周', '上个星期', 'a week ago'], '2026-12-28', '2027-01-03'],
  [['two weeks ago', '先々週', '上上周', '2週間前'], '2026-12-21', '2026-12-27'],
  [['over the past week', 'この一週間'], '2026-12-31', '2027-01-07'],
  [['over the weekend', '週末', '周末'], '2027-01-02', '2027-01-03'],
  [['last month', 'in December', '先月', '12月', '上个月', '2026-12', '1ヶ月前'], '2026-12-01', '2026-12-31'],
  [['in March', 'march', '2026年3月'], '2026-03-01', '2026-03-31'],
  [['last year', '去年'], '2026-01-01', '2026-12-31'],
])('reads %j', (texts, from, to) => {
  for (const text of texts) expect(periodIn(text, THURSDAY), text).toEqual({ from, to })
})

it.each([
  'What did you do now?',
  'I sat down and it may work',
  'tomorrow',
  '明日',
  '明天',
  '2030-01-01',
  'at 5pm',
  'next week',
  'May I ask what you did?',
  'Feb 30',
])('finds no past time in: %s', (text) => expect(periodIn(text, THURSDAY)).toBeUndefined())

it.each([
  ['What did we get done on Monday?', true],
  ['Write my standup for yesterday', true],
  ['先週って何やったっけ', true],
  ['昨日の作業をまとめて', true],
  ['上周做了什么？', true],
  ['Ship it today.', false],
  ['今日中にデプロイして', false],
  ['今天发布', false],
])('knows whether "%s" asks about the past', (text, expected) =>
  expect(asksAboutThePast(text)).toBe(expected),
)

it.each([
  ['across all my projects', true],
  ['in the other repos', true],
  ['他のリポジトリも含めて', true],
  ['所有项目', true],
  ['all the tests in this repo', false],
])('knows whether "%s" asks about other workspaces', (text, expected) =>
  expect(asksAboutAllWorkspaces(text)).toBe(expected),
)
