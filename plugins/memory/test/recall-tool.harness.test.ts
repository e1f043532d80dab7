import { scratchDir, waitFor } from '@persona-core/testkit/harness'
import { expect, it } from 'vitest'
import { startWith } from './notes.ts'
import { call, everything, use } from './tool-calls.ts'

const recall = async (dsh, args, options) =>
  use(await dsh.session(options), 'Look it up.', 'memory_recall', args)

it('finds the memories that were learned or are due in a range of days', async () => {
  await using dsh = await startWith([
    { text: 'Bought a kayak.', createdAt: '2027-02-10T12:00:00Z' },
    { text: 'Bought a tent.', createdAt: '2027-02-24T12:00:00Z' },
    { text: 'Camping trip.', kind: 'plan', createdAt: '2027-01-05T12:00:00Z', due: '2027-03-13' },
  ])
  const found = async (args) => (await recall(dsh, args)).match(/kayak|tent|Camping/g)

  expect(await found({ from: '2027-02-01', to: '2027-02-10' })).toEqual(['kayak'])
  expect(await found({ query: 'bought', from: '2027-02-11' })).toEqual(['tent'])
  expect(await found({ from: 'last week' })).toEqual(['tent'])
  expect(await found({ from: '2027-03-08', to: '2027-03-14' })).toEqual(['Camping'])
  expect(await recall(dsh, { from: 'whenever' })).toContain('Today is 2027-03-01')
  expect(await recall(dsh, {})).toContain('Give a query')
})

it('reads the journal, and another workspace’s only when asked', async () => {
  await using dsh = await startWith([], {
    memory: { capture: true },
    model: { background: '{"memories":[]}' },
  })
  await (await dsh.session()).say('Fix the flaky checkout test.', { reply: call('glob', { pattern: '*' }) })
  await waitFor(() => everything(dsh).includes('flaky checkout'))
  await dsh.advance({ days: 2 })
  const monday = { from: '2027-03-01', to: '2027-03-01' }

  expect(await recall(dsh, monday)).toContain('flaky checkout')
  expect(await recall(dsh, monday, { cwd: scratchDir() })).toContain(
    'No memory matches from 2027-03-01 to 2027-03-01',
  )
  expect(await recall(dsh, { ...monday, allWorkspaces: true }, { cwd: scratchDir() })).toContain(
    'flaky checkout',
  )
})

it('says what an empty search covered', async () => {
  await using dsh = await startWith([])
  expect(await recall(dsh, { query: 'kayak' })).toMatch(
    /Searched: memories of this workspace.*Not searched: other workspaces/,
  )
  await (await dsh.session()).command('/persona discreet')
  expect(await recall(dsh, { query: 'kayak' })).toContain('anything personal')
})
