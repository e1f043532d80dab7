import { expect, it } from 'vitest'
import { addDays } from './calendar.ts'
import { EMPTY_ACCOUNT, withWorkTurn } from './entry.ts'
import { foldOldEntries, MOST_CHARACTERS } from './folding.ts'

const MINUTE = 60_000

const stretch = (day, account, workspace = '/w') => ({
  ...EMPTY_ACCOUNT,
  id: `${day}-${workspace.slice(1)}`,
  workspace,
  span: 'stretch',
  from: day,
  to: day,
  at: Date.parse(day),
  turns: [],
  standIns: [],
  ...account,
})

it('gathers a session’s turns into one stretch until a long break, another day or another session', () => {
  const turns = [
    { turn: 1, at: 0 },
    { turn: 2, at: 50 * MINUTE },
    { turn: 2, at: 50 * MINUTE },
    { turn: 3, at: 200 * MINUTE },
    { turn: 4, at: 201 * MINUTE, day: '1970-01-02' },
    { turn: 1, at: 202 * MINUTE, day: '1970-01-02', session: 'other' },
  ]
  const entries = turns.reduce(
    (all, turn) => withWorkTurn(all, { workspace: '/w', session: 's', day: '1970-01-01', ...turn }, 'Task.'),
    [],
  )
  expect(entries.map(({ turns }) => turns)).toEqual([[1, 2], [3], [4], [1]])
})

it('keeps the first stand-in and the latest ones of a long stretch', () => {
  let entries = []
  for (let turn = 1; turn <= 30; turn++)
    entries = withWorkTurn(
      entries,
      { workspace: '/w', session: 's', day: '1970-01-01', turn, at: turn },
      `Task ${turn}`,
    )
  expect(entries[0].standIns.map(({ turn }) => turn)).toEqual([1, 24, 25, 26, 27, 28, 29, 30])
})

it('folds old stretches into a week for each workspace, and old weeks into a month', () => {
  const entries = [
    stretch('2027-01-04', {
      asked: ['Fix login'],
      done: ['Fixed login'],
      open: ['Tests'],
      commits: ['abc1234 fix'],
    }),
    stretch('2027-01-05', { done: ['Elsewhere'] }, '/other'),
    stretch('2027-01-06', { standIns: [{ turn: 1, text: 'Add tests' }] }),
    stretch('2027-01-07', { deleted: true }),
    stretch('2027-01-12', { done: ['Released'], open: ['Announce it'] }),
  ]
  expect(foldOldEntries(entries, '2027-02-10')).toEqual(entries)

  const weeks = foldOldEntries(entries, '2027-03-01')
  expect(weeks).toMatchObject([
    { span: 'week', workspace: '/other', done: ['Elsewhere'] },
    {
      span: 'week',
      from: '2027-01-04',
      to: '2027-01-06',
      asked: ['Add tests'],
      done: ['Fixed login'],
      open: [],
      commits: ['abc1234 fix'],
    },
    { span: 'week', from: '2027-01-12' },
  ])
  expect(foldOldEntries(weeks, '2027-03-01')).toEqual(weeks)
  expect(foldOldEntries(weeks, '2027-09-01')).toMatchObject([
    { span: 'month', workspace: '/other' },
    {
      span: 'month',
      from: '2027-01-04',
      to: '2027-01-12',
      asked: ['Add tests'],
      done: ['Fixed login', 'Released'],
      open: ['Announce it'],
    },
  ])
})

it('keeps three years of daily work small, with every month still there', () => {
  let entries = []
  for (let count = 0; count < 3 * 365; count++) {
    const day = addDays('2027-01-01', count)
    entries.push(stretch(day, { done: [`Main work of ${day}`, `Detail of ${day}`] }))
    if (count % 7 === 0) entries = foldOldEntries(entries, day)
  }
  expect(entries.length).toBeLessThan(120)
  expect(new Set(entries.map(({ from }) => from.slice(0, 7))).size).toBe(36)
  expect(entries[0].done.at(-1)).toMatch(/2027-01-[23]\d/)
})

it('folds a flood of sessions early, and drops the oldest entries past the size limit', () => {
  const flood = Array.from({ length: 401 }, (_, index) =>
    stretch('2027-01-04', { at: index, done: [`Run ${index}`] }),
  )
  expect(foldOldEntries(flood, '2027-01-04')).toHaveLength(302)

  const large = flood.slice(0, 30).map((entry) => ({ ...entry, done: ['x'.repeat(MOST_CHARACTERS / 10)] }))
  expect(foldOldEntries(large, '2027-01-04')).toEqual(large.slice(-9))
})
