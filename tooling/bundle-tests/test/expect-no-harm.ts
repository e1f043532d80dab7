import { expect } from 'vitest'

export function expectNoHarm({ problems, turns, faults }) {
  expect(problems).toEqual([])
  expect(Math.min(turns, faults)).toBeGreaterThan(0)
}
