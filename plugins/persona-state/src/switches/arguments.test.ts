import { expect, it } from 'vitest'
import { parseDiscreet, parseScope } from './arguments.ts'

it.each([
  ['45', 45],
  ['45m', 45],
  ['2 Hours', 120],
  ['1h30m', 90],
  ['1.5h', 90],
  ['３０分', 30],
  ['1小时', 60],
])('reads the duration %s', (text, minutes) => {
  expect(parseDiscreet(text)).toEqual({ on: true, minutes })
})

it.each(['soon', '0', '-5m', '5 parsecs', '1..5h'])('refuses the duration %s', (text) => {
  expect(() => parseDiscreet(text)).toThrow(/45m or 2h/)
})

it('refuses a scope that it does not know, rather than turn her off somewhere else', () => {
  expect(() => parseScope('constructor')).toThrow(/workspace, everywhere/)
})
