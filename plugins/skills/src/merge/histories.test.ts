import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import {
  currentVersion,
  EMPTY_HISTORY,
  proposalOf,
  withProposal,
  withProposalAccepted,
  withProposalRejected,
  withUserText,
} from '../store/history.ts'
import { mergeHistories } from './histories.ts'

const STEPS = {
  propose: (history, at) => withProposal(history, { at, text: `proposed at ${at}` }),
  accept: (history, at) => (proposalOf(history) ? withProposalAccepted(history, at) : history),
  reject: withProposalRejected,
  edit: (history, at) => withUserText(history, `written at ${at}`, at),
  disable: (history) => ({ ...history, disabled: history.current !== undefined }),
}
const steps = fc.array(fc.constantFrom(...Object.values(STEPS)), { maxLength: 6 })
const play = (start, from, played) =>
  played.reduce((history, step, index) => step(history, from + 2 * index), start)

const machines = fc.tuple(steps, steps, steps).map(([before, onA, onB]) => {
  const common = play(EMPTY_HISTORY, 1, before)
  return [play(common, 100, onA), play(common, 101, onB)]
})
const holds = (check) => fc.assert(fc.property(machines, check), { seed: 1, numRuns: 500 })
const textsOf = (histories, status?) =>
  new Set(
    histories
      .flatMap(({ versions }) => versions.filter((each) => !status || each.status === status))
      .map(({ text }) => text),
  )

it('keeps every version, accepts only what a side accepted, and lets one proposal wait', () =>
  holds(([a, b]) => {
    const merged = mergeHistories(a, b)
    expect(textsOf([merged])).toEqual(textsOf([a, b]))
    expect(textsOf([merged], 'accepted')).toEqual(textsOf([a, b], 'accepted'))
    expect(textsOf([merged], 'proposed').size).toBeLessThanOrEqual(1)
    expect([a, b].map((side) => currentVersion(side)?.text)).toContain(currentVersion(merged)?.text)
  }))

it('has the same version in use in both directions, and changes nothing the second time', () =>
  holds(([a, b]) => {
    const merged = mergeHistories(a, b)
    expect(currentVersion(merged)?.text).toBe(currentVersion(mergeHistories(b, a))?.text)
    expect(mergeHistories(merged, b)).toEqual(merged)
  }))
