import { expect, test } from 'vitest'
import { confidenceOf, fadeDoubt, NO_DOUBT, withEvidence } from './doubt.ts'

const HOUR = 3_600_000

/** The states as the total moves through these values. */
function statesAt(totals) {
  let doubt = NO_DOUBT
  return totals.map((echo) => {
    doubt = withEvidence(doubt, { evidence: 0, echo, gain: 1 }, 0)
    return doubt.state
  })
}

test('she becomes unsure at a confidence of 0.6, and sees a stranger at 0.3', () => {
  expect(confidenceOf({ ...NO_DOUBT, echo: 4 })).toBeCloseTo(0.6)
  expect(confidenceOf({ ...NO_DOUBT, echo: 6.5 })).toBeCloseTo(0.3)
})

test('evidence that hovers at a threshold does not make the state flicker', () => {
  expect(statesAt([3.9, 4.1, 3.9, 3, 2])).toEqual(['usual', 'unsure', 'unsure', 'unsure', 'usual'])
  expect(statesAt([5, 6.6, 6.4, 5.5, 5])).toEqual(['unsure', 'stranger', 'stranger', 'stranger', 'unsure'])
})

test('she is unsure before she sees a stranger, and waiting never makes it worse', () => {
  const sudden = withEvidence(NO_DOUBT, { evidence: 20, echo: 0, gain: 1 }, 0)
  expect([sudden.state, fadeDoubt(sudden, HOUR).state]).toEqual(['unsure', 'unsure'])
})

test('doubt fades also when the clock has been set back', () => {
  expect(fadeDoubt({ ...NO_DOUBT, state: 'stranger', echo: 15, at: 24 * HOUR }, 0).state).toBe('usual')
})
