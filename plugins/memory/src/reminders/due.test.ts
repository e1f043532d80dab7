import { expect, it } from 'vitest'
import { memoriesOf, storeOf, textsOf } from '../../test/fixtures.ts'
import { describeDue, dueReminders, isToBeRaised } from './due.ts'

const at = (time) => ({ now: Date.parse(`${time}+09:00`), timeZone: 'Asia/Tokyo' })
const reminder = (text, due, more) => ({ kind: 'plan', remind: true, text, due, ...more })

it('finds reminders from three days ahead until they are closed, soonest first', () => {
  const store = storeOf(
    reminder('undated'),
    reminder('near', '2027-01-08'),
    reminder('far', '2027-01-09'),
    reminder('overdue', '2026-11-01'),
    reminder('done', '2027-01-05', { closedAt: '2027-01-04' }),
    reminder('withheld', '2027-01-05', { withheldAt: '2027-01-04' }),
    { kind: 'plan', text: 'not asked for', due: '2027-01-05' },
  )
  expect(textsOf(dueReminders(store, at('2027-01-05T00:10')))).toEqual(['overdue', 'near', 'undated'])
  expect(textsOf(dueReminders(store, at('2027-01-04T23:50')))).toEqual(['overdue', 'undated'])
})

it('raises a reminder once in each of the user’s days', () => {
  const [fresh, raised] = memoriesOf([
    reminder('a', '2027-01-08'),
    reminder('b', '2027-01-08', { remindedAt: '2027-01-05T08:00+09:00' }),
  ])
  expect(isToBeRaised(fresh, at('2027-01-05T09:00'))).toBe(true)
  expect(isToBeRaised(raised, at('2027-01-05T23:59'))).toBe(false)
  expect(isToBeRaised(raised, at('2027-01-06T00:01'))).toBe(true)
})

it('holds a reminder for later today until its time, and raises it then only once', () => {
  const [waiting] = memoriesOf([reminder('a', '2027-01-05T15:00', { createdAt: '2027-01-05T14:00+09:00' })])
  expect(isToBeRaised(waiting, at('2027-01-05T14:59'))).toBe(false)
  expect(isToBeRaised(waiting, at('2027-01-05T15:00'))).toBe(true)
  expect(isToBeRaised({ ...waiting, remindedAt: '2027-01-05T15:02+09:00' }, at('2027-01-05T18:00'))).toBe(
    false,
  )
})

it.each([
  ['2027-01-08', 'due Friday 2027-01-08, in 3 days'],
  ['2027-01-05T15:00', 'due Tuesday 2027-01-05 15:00, today'],
  ['2027-01-01', 'due Friday 2027-01-01, 4 days ago'],
])('describes %s', (due, words) => expect(describeDue(due, at('2027-01-05T01:00'))).toBe(words))
