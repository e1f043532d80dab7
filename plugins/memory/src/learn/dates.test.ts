import { expect, it } from 'vitest'
import { withDates } from './dates.ts'

const at = Date.parse('2028-02-28T16:00:00Z')

it.each([
  ['A talk tomorrow.', 'UTC', 'A talk 2028-02-29.'],
  ['A talk tomorrow.', 'Asia/Tokyo', 'A talk 2028-03-01.'],
  ['The day after tomorrow, not Yesterday', 'UTC', '2028-03-01, not 2028-02-27'],
  ['Due tomorrow (2028-05-05)', 'UTC', 'Due 2028-05-05'],
  ['明日は発表、一昨日は休み', 'Asia/Tokyo', '2028-03-01は発表、2028-02-27は休み'],
  ['后天出差', 'Asia/Shanghai', '2028-03-02出差'],
])('dates "%s" in %s', (text, timeZone, expected) => {
  expect(withDates(text, at, timeZone)).toBe(expected)
})

it('leaves code and names alone', () => {
  const text = 'Run `date -d tomorrow`, Date.today, today(), today.ts and src/today. 昨日'
  expect(withDates(text, at, 'UTC')).toBe(text.replace('昨日', '2028-02-27'))
})
