import { expect, it } from 'vitest'
import { isDate, nextFirstDay, nextOccurrence, normaliseDate } from './anniversary.ts'

it('reads dates as people type them', () => {
  for (const typed of ['2024-03-01', '2024/3/1', '2024.3.1', '2024年3月1日', ' ２０２４－０３－０１ '])
    expect(normaliseDate(typed)).toBe('2024-03-01')
  for (const typed of ['03-01', '3/1', '3月1日']) expect(normaliseDate(typed)).toBe('03-01')
})

it('refuses dates that do not exist, or are in another order', () => {
  for (const typed of ['2027-02-29', '04-31', '25-12', '01/03/2024', '0-0', 'tomorrow', ''])
    expect(isDate(normaliseDate(typed)), typed).toBe(false)
  expect(isDate('02-29')).toBe(true)
})

it('keeps 29 February on the 28th, in common years only', () => {
  expect(nextOccurrence('2024-02-29', '2027-02-28')).toEqual({ on: '2027-02-28', years: 3 })
  expect(nextOccurrence('2024-02-29', '2028-02-28')).toEqual({ on: '2028-02-29', years: 4 })
  expect(nextOccurrence('02-29', '2027-03-01')).toEqual({ on: '2028-02-29', years: null })
})

it('waits for a date that lies in a later year', () => {
  expect(nextOccurrence('2030-05-01', '2027-05-01')).toEqual({ on: '2030-05-01', years: 0 })
})

it('does not celebrate the first day on the first day', () => {
  expect(nextFirstDay('2027-05-01', '2027-05-01')).toEqual({ on: '2028-05-01', years: 1 })
})
