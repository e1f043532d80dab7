import { expect, it } from 'vitest'
import { namedWorkspaces, parseCatchUp, startOfPeriod } from './arguments.ts'

const NOW = Date.parse('2027-03-01T12:00:00Z')

it.each([
  ['30d', 30],
  ['last week', 7],
  ['the past 3 Months', 90],
  ['過去６か月', 180],
  ['最近2周', 14],
])('reads %s as %i days', (period, days) => {
  expect(startOfPeriod(period, NOW)).toBe(NOW - days * 86_400_000)
})

it('reads a date, and all time', () => {
  expect(startOfPeriod('since 2026-10', NOW)).toBe(new Date(2026, 9, 1).getTime())
  expect([startOfPeriod('', NOW), startOfPeriod('all', NOW)]).toEqual([null, null])
})

it.each(['soon', '2026-02-30', '--yess', '3'])('refuses the period %s', (period) => {
  expect(() => startOfPeriod(period, NOW)).toThrow('Give a period')
})

it('finds the workspaces to leave out by number, name or path', () => {
  const { period, except, yes } = parseCatchUp('2 weeks --except 1, "my blog" --yes --except ../c')
  expect([period, yes]).toEqual(['2 weeks', true])
  expect(namedWorkspaces(except, ['/a', '/my blog', '/c', '/d'], '/d')).toEqual(['/a', '/my blog', '/c'])
  expect(() => namedWorkspaces(parseCatchUp('--except --yes').except, ['/d'], '/d')).toThrow(
    'Nothing was started',
  )
})
