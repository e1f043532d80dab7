import { expect, it } from 'vitest'
import {
  currentVersion,
  EMPTY_HISTORY,
  previousVersion,
  VERSIONS_KEPT,
  withProposal,
  withProposalAccepted,
  withRollback,
  withUserText,
} from './history.ts'

const proposed = (history, text) => withProposal(history, { at: 0, text })
const accepted = (...texts) =>
  texts.reduce((history, text) => withProposalAccepted(proposed(history, text), 0), EMPTY_HISTORY)
const rolledBack = (history) => withRollback(history, previousVersion(history), 0)

it('walks further back with each rollback, and keeps every text', () => {
  const once = rolledBack(accepted('a', 'b', 'c'))
  const twice = rolledBack(once)
  expect([once, twice].map((history) => currentVersion(history).text)).toEqual(['b', 'a'])
  expect(twice.versions.map(({ text }) => text)).toEqual(['a', 'b', 'c', 'b', 'a'])
  expect(previousVersion(twice)).toBeUndefined()
})

it('rolls back to an edit that the user made while the proposal waited', () => {
  const edited = withUserText(proposed(accepted('a'), 'b'), 'mine', 0)
  expect(previousVersion(withProposalAccepted(edited, 0)).text).toBe('mine')
})

it('keeps the version in use however many proposals go unanswered', () => {
  const history = Array.from({ length: 99 }, String).reduce(proposed, accepted('a'))
  expect(currentVersion(history).text).toBe('a')
  expect(history.versions).toHaveLength(VERSIONS_KEPT + 1)
  expect(history.versions.filter(({ status }) => status === 'proposed')).toHaveLength(1)
})
