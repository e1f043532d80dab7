import { expect, it } from 'vitest'
import { DAY, HOUR } from './calendar.ts'
import { sinceLastTalk, timeCue } from './time-cue.ts'

const now = Date.parse('2027-03-05T19:20:00+09:00')
const text = (changes, allowsPersonal = true) =>
  timeCue({ now, timeZone: 'Asia/Tokyo', held: {}, message: {}, ...changes }, 'auto', allowsPersonal).text

it('tells the weekday, date, season and hour', () => {
  expect(text({})).toBe('For the user it is Friday 2027-03-05, spring, evening (past 19:00).')
})

it('keeps its text until the part of the day changes, or the user returns from a break', () => {
  const held = { time: text({}) }
  expect(text({ held, now: now + 4 * HOUR, lastTalkAt: now + 3 * HOUR })).toBe(held.time)
  expect(text({ held, now: now + 5 * HOUR, lastTalkAt: now + 4 * HOUR })).toContain(
    'Saturday 2027-03-06, spring, late night',
  )
  expect(text({ held, now: now + 4 * HOUR, lastTalkAt: now })).toContain('You last talked 4 hours ago.')
})

it('does not tell a stranger when the user was last here', () => {
  expect(text({ lastTalkAt: now - 3 * DAY }, false)).not.toContain('last talked')
})

it('puts a gap as a person would, and a clock set back as none', () => {
  const since = (gap) => sinceLastTalk({ now, lastTalkAt: now - gap, timeZone: 'Asia/Tokyo' })
  expect([-DAY, HOUR, 20 * HOUR, 3 * DAY, 20 * DAY, 31 * DAY, 90 * DAY, 400 * DAY].map(since)).toEqual([
    undefined,
    undefined,
    'yesterday',
    '3 days ago',
    '3 weeks ago',
    'about a month ago',
    '3 months ago',
    'over a year ago',
  ])
})

it('says yesterday across a day of 23 hours', () => {
  const [lastTalkAt, now] = [Date.parse('2027-03-13T12:00:00-05:00'), Date.parse('2027-03-14T12:00:00-04:00')]
  expect(sinceLastTalk({ now, lastTalkAt, timeZone: 'America/New_York' })).toBe('yesterday')
})
