import { scratchDir, waitFor } from '@persona-core/testkit/harness'
import { expect, it } from 'vitest'
import { jsonlOf, STORE } from './fixtures.ts'
import { firstNotes, startWith } from './notes.ts'

const TASK = 'Fix the failing test in src/parser.ts'
const CERT = {
  kind: 'plan',
  text: 'The staging cert expires.',
  due: '2027-03-08',
  remind: true,
  personal: false,
}

const isRaised = (notes) => /^\(remind:m0\) Remind the user/m.test(notes)
const recorded = (dsh, count) =>
  waitFor(async () => (await dsh.read(STORE)).split('remindedAt').length > count)

it('comes once a day from three days ahead, mid-task and in a session that spans the days, until it is done', async () => {
  await using dsh = await startWith([CERT])
  const session = await dsh.session()
  const raisedOn = []
  for (let day = 1; day <= 9; day++) {
    for (const _ of ['morning', 'afternoon'])
      if (isRaised((await session.say(TASK)).cues)) await recorded(dsh, raisedOn.push(day))
    await dsh.advance({ days: 1 })
  }
  expect(raisedOn).toEqual([5, 6, 7, 8, 9])

  await dsh.write(STORE, jsonlOf({ ...CERT, closedAt: '2027-03-09' }))
  expect(isRaised((await session.say(TASK)).cues)).toBe(false)
})

it('comes in any workspace, and is still known in a later session of that day', async () => {
  await using dsh = await startWith([{ ...CERT, due: '2027-03-02', saidIn: scratchDir() }])
  expect(await firstNotes(dsh, TASK)).toContain('(due Tuesday 2027-03-02, tomorrow)')

  const later = await firstNotes(dsh, 'Anything I need to deal with today?', { cwd: scratchDir() })
  expect(isRaised(later)).toBe(false)
  expect(later).toContain('(reminder, due Tuesday 2027-03-02, still open): "The staging cert expires."')
})

it('stays in a workspace that was marked confidential after it was set there', async () => {
  const cwd = scratchDir()
  await using dsh = await startWith([{ ...CERT, due: '2027-03-02', saidIn: cwd }])
  await (await dsh.session({ cwd })).command('/persona confidential')

  expect(await firstNotes(dsh, 'Is the staging cert fine?')).not.toContain('cert expires')
  expect(isRaised(await firstNotes(dsh, TASK, { cwd }))).toBe(true)
})

it('waits, unspent, while it is personal and the screen is shared', async () => {
  await using dsh = await startWith([
    { ...CERT, text: 'Call the florist.', due: '2027-03-01', personal: true },
  ])
  const session = await dsh.session()
  await session.command('/persona discreet')
  expect((await session.say(TASK)).cues).not.toContain('florist')
  await session.command('/persona discreet off')
  expect(isRaised((await session.say(TASK)).cues)).toBe(true)
})

it('does not come straight back in the conversation that set it, unless its hour has come', async () => {
  await using dsh = await startWith([])
  const session = await dsh.session()
  const source = { how: 'tool', session: session.id }
  await dsh.write(
    STORE,
    jsonlOf(
      { ...CERT, due: '2027-03-01T15:00', source },
      { ...CERT, text: 'Send the invoice.', due: '2027-03-02', source },
    ),
  )
  expect((await session.say(TASK)).cues).not.toContain('(remind:')
  await dsh.advance({ hours: 3, minutes: 1 })
  expect((await session.say(TASK)).cues.match(/\(remind:\w+/g)).toEqual(['(remind:m0'])
})
