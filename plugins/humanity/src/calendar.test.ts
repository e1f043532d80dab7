import { expect, it } from 'vitest'
import { daysBetween, localTime } from './calendar.ts'
import { seasonOf } from './season.ts'

const at = (iso, zone) => localTime(Date.parse(iso), zone)

it('turns the day at local midnight', () => {
  expect(at('2027-03-01T14:59:59Z', 'Asia/Tokyo')).toEqual({ date: '2027-03-01', hour: 23 })
  expect(at('2027-03-01T15:00:00Z', 'Asia/Tokyo')).toEqual({ date: '2027-03-02', hour: 0 })
  expect(at('2027-03-01T18:15:00Z', 'Asia/Kathmandu')).toEqual({ date: '2027-03-02', hour: 0 })
})

it('follows daylight saving, in days of 23 and of 25 hours', () => {
  const zone = 'America/New_York'
  expect(at('2027-03-14T06:59:00Z', zone).hour).toBe(1)
  expect(at('2027-03-14T07:00:00Z', zone).hour).toBe(3)
  expect(at('2027-03-15T04:00:00Z', zone)).toEqual({ date: '2027-03-15', hour: 0 })
  expect(at('2027-11-07T04:00:00Z', zone)).toEqual({ date: '2027-11-07', hour: 0 })
  expect(at('2027-11-08T04:00:00Z', zone)).toEqual({ date: '2027-11-07', hour: 23 })
})

it('counts 29 February', () => {
  expect(daysBetween('2028-02-28', '2028-03-01')).toBe(2)
  expect(daysBetween('2027-02-28', '2027-03-01')).toBe(1)
})

it('knows the season on either side of the equator, and none on it', () => {
  expect(
    ['02', '03', '06', '11', '12'].map((month) => seasonOf(`2027-${month}-01`, 'Asia/Tokyo', 'auto')),
  ).toEqual(['winter', 'spring', 'summer', 'autumn', 'winter'])
  expect(seasonOf('2027-01-15', 'Australia/Sydney', 'auto')).toBe('summer')
  expect(seasonOf('2027-07-15', 'America/Argentina/Salta', 'auto')).toBe('winter')
  expect(seasonOf('2027-01-15', 'Asia/Singapore', 'auto')).toBeUndefined()
  expect(seasonOf('2027-01-15', 'UTC', 'south')).toBe('summer')
})
