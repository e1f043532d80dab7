import { expect, it } from 'vitest'
import { addDates, dueIn, readDue, readReminder } from './dates.ts'

// In Tokyo it is Tuesday 2027-01-05, 07:30. In UTC it is still Monday.
const moment = { now: Date.parse('2027-01-04T22:30:00Z'), timeZone: 'Asia/Tokyo' }

it.each([
  ['Jan 8 renew the staging cert', '2027-01-08', 'renew the staging cert'],
  ['me tomorrow at 3pm to call the bank', '2027-01-06T15:00', 'call the bank'],
  ['on Friday: send the invoice', '2027-01-08', 'send the invoice'],
  ['in 2 hours stretch', '2027-01-05T09:30', 'stretch'],
  ['in 3 days check the backups', '2027-01-08', 'check the backups'],
  ['today water the fern', '2027-01-05', 'water the fern'],
  ['7am run', '2027-01-06T07:00', 'run'],
  ['day after tomorrow pay', '2027-01-07', 'pay'],
  ['on the 3rd pay rent', '2027-02-03', 'pay rent'],
  ['the 3rd of March book flights', '2027-03-03', 'book flights'],
  ['Jan 2 file the report', '2028-01-02', 'file the report'],
  ['2027-01-08T15:00 demo', '2027-01-08T15:00', 'demo'],
  ['Jan 8 15:00 UTC demo', '2027-01-09T00:00', 'demo'],
  ['tomorrow 2 PRs need review', '2027-01-06', '2 PRs need review'],
  ['tomorrow move the Friday meeting', '2027-01-06', 'move the Friday meeting'],
  ['me to renew the cert on Jan 8', '2027-01-08', 'renew the cert on Jan 8'],
  ['明日の15時に歯医者', '2027-01-06T15:00', '歯医者'],
  ['１月８日 証明書を更新', '2027-01-08', '証明書を更新'],
  ['金曜までに提出', '2027-01-08', '提出'],
  ['来週の月曜日に会議', '2027-01-11', '会議'],
  ['来週金曜の10時 レビュー', '2027-01-15T10:00', 'レビュー'],
  ['来週 見積もりを送る', '2027-01-12', '見積もりを送る'],
  ['来月3日 家賃', '2027-02-03', '家賃'],
  ['あさって ゴミ出し', '2027-01-07', 'ゴミ出し'],
  ['3日後に返信', '2027-01-08', '返信'],
  ['2時間後 休憩', '2027-01-05T09:30', '休憩'],
  ['明後日の朝9時にゴミ出し', '2027-01-07T09:00', 'ゴミ出し'],
  ['明日の夜8時半に電話', '2027-01-06T20:30', '電話'],
  ['朝7時に散歩', '2027-01-06T07:00', '散歩'],
  ['月末に請求書', '2027-01-31', '請求書'],
  ['来月末までに更新', '2027-02-28', '更新'],
  ['15日に家賃', '2027-01-15', '家賃'],
  ['月底交报告', '2027-01-31', '交报告'],
  ['下个月5号交房租', '2027-02-05', '交房租'],
  ['明天下午3点 开会', '2027-01-06T15:00', '开会'],
  ['下周一交报告', '2027-01-11', '交报告'],
  ['1月8号 更新证书', '2027-01-08', '更新证书'],
  ['2小时后休息', '2027-01-05T09:30', '休息'],
])('reads the reminder "%s" on the user’s clock', async (line, due, text) => {
  expect(await readReminder(line, moment)).toEqual({ due, text })
})

it.each([
  ['renew the cert', 'Start with when'],
  ['Feb 30 renew the cert', 'Start with when'],
  ['tomorrow', 'Say what'],
  ['yesterday renew the cert', 'Monday 2027-01-04 has already passed'],
])('refuses the reminder "%s"', async (line, complaint) => {
  await expect(readReminder(line, moment)).rejects.toThrow(complaint)
})

it.each([
  ['The staging cert expires on Jan 8.', '2027-01-08'],
  ['金曜日に発表がある', '2027-01-08'],
  ['I sat the exam, which takes 50 minutes.', undefined],
])('finds the date of the plan "%s"', async (text, due) => expect(await dueIn(text, moment)).toBe(due))

it('reads a date alone, or says that it cannot', async () => {
  expect(await readDue('2027-02-01', moment)).toBe('2027-02-01')
  await expect(readDue('soonish', moment)).rejects.toThrow('cannot be read as a date')
})

it.each([
  ['I give a talk tomorrow.', 'I give a talk tomorrow (2027-01-06).', '2027-01-06'],
  ['Dentist tomorrow at 4pm', 'Dentist tomorrow at 4pm (2027-01-06)', '2027-01-06T16:00'],
  ['I adopted a cat yesterday', 'I adopted a cat yesterday (2027-01-04)', undefined],
  ['今日入れてみた', '今日 (2027-01-05)入れてみた', undefined],
  ['明後日は面接', '明後日 (2027-01-07)は面接', '2027-01-07'],
  ['我明天出差', '我明天 (2027-01-06)出差', '2027-01-06'],
])('gives "%s" its date', async (said, text, due) => {
  expect(await addDates(said, moment)).toEqual({ text, due })
})

it.each([
  'Run `date -d tomorrow` first.',
  'Notes go in docs/today.md',
  'Call today() for the date.',
  'The talk is tomorrow (2027-01-06).',
  'My birthday is March 3, and the build takes 5 minutes.',
])('leaves "%s" as it is', async (text) => {
  expect(await addDates(text, moment)).toEqual({ text })
})
