import { expect, it } from 'vitest'
import { NOW, storeOf, textsOf } from '../../test/fixtures.ts'
import { answer } from './answers.ts'

const store = storeOf(
  { text: 'A talk on Friday.', kind: 'plan' },
  { text: 'The login test flakes.', kind: 'thread', workspace: '/w' },
  { text: 'A trip to Oslo.', kind: 'plan' },
  { text: 'A trip to Bergen.', kind: 'plan', supersedes: ['m2'] },
  { text: 'The export is slow.', kind: 'thread', workspace: '/elsewhere' },
  { text: 'The build is red.', kind: 'thread', workspace: '/w', closedAt: new Date(NOW).toISOString() },
  { text: 'We named the server Gus.', kind: 'relationship' },
  { text: 'I like soba.', kind: 'self', topic: 'food' },
  { text: 'I worked nights.', kind: 'self' },
)
const inScope = ({ workspace }) => workspace !== '/elsewhere'
const ask = (kind, limit = 9, now = NOW) => textsOf(answer(store, { kind, limit }, now, inScope))

it('gives the open threads and plans that apply here, newest first', () => {
  expect(ask('threads')).toEqual(['A trip to Bergen.', 'The login test flakes.', 'A talk on Friday.'])
  expect(ask('threads', 2)).toEqual(['A trip to Bergen.', 'The login test flakes.'])
})

it('lets a thread go that nobody has touched for a month', () => {
  expect(ask('threads', 9, NOW + 31 * 86_400_000)).toEqual([])
})

it('tells shared moments from her interests, and has no answer on cold spells', () => {
  expect(ask('shared')).toEqual(['We named the server Gus.'])
  expect(ask('interests')).toEqual(['I like soba.'])
  expect(ask('cold-spells')).toEqual([])
})

it('dates a plan by its last day, and leaves out reminders and what she only saw', () => {
  const plans = storeOf(
    { text: 'In Oslo from 2027-03-10 to 2027-03-20.', kind: 'plan', due: '2027-03-10' },
    { text: 'Renew the cert.', kind: 'plan', due: '2027-03-02', remind: true },
    { text: 'The vendor has an outage.', kind: 'thread', author: 'outside' },
  )
  expect(answer(plans, { kind: 'threads', limit: 9 }, NOW, inScope)).toMatchObject([
    { id: 'm0', due: '2027-03-20' },
  ])
})
