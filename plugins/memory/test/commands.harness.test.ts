import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { scratchDir } from '@persona-core/testkit/harness'
import { describe, expect, it } from 'vitest'
import { jsonlOf, STORE } from './fixtures.ts'
import { filler, firstNotes, remember, startWith } from './notes.ts'
import { storedIn } from './tool-calls.ts'

it('says what is wrong with a command, and stores nothing', async () => {
  await using dsh = await startWith([])
  const session = await dsh.session()
  const complaints = {
    remember: 'needs some text',
    [`remember ${'x'.repeat(1001)}`]: 'at most 1000 characters',
    rule: 'needs some text',
    'remind renew the cert': 'Start with when',
    'remind tomorrow': 'Say what',
    pin: 'Give the id',
    'pin nope': 'No memory has the id nope',
    'done nope': 'No memory has the id nope',
    'scope nope': 'say here or everywhere',
    export: 'no memories',
    revive: 'No import is waiting',
  }
  for (const [line, complaint] of Object.entries(complaints))
    expect(await session.tryCommand(`/persona ${line}`)).toEqual({
      ok: false,
      text: expect.stringContaining(complaint),
    })
  expect(await dsh.read(STORE)).toBe('')
})

it('reads a hand-edited file, keeps its bad line and reports the number', async () => {
  await using dsh = await startWith([])
  const bad = '{"text": "I lost a quote}'
  await dsh.write(STORE, `${jsonlOf('I play the oboe.', 'I fence.')}${bad}\n{"text":"I grow bonsai."}`)
  const session = await dsh.session()
  await remember(session, 'I speak Welsh.')
  await session.command('/persona forget m1')

  expect(await session.command('/persona memories')).toMatch(/Welsh.*bonsai.*oboe/s)
  expect(await session.command('/persona doctor')).toContain('line 2 (it is not valid JSON)')
  expect(await dsh.read(STORE)).toContain(bad)
})

it('takes lines that name no author as the user’s, except those that a tool saved', async () => {
  await using dsh = await startWith([])
  const lines = [
    { id: 'hand', text: 'I grow bonsai.' },
    { id: 'learned', text: 'The user rows.', source: { how: 'distilled' } },
    { id: 'tool', text: 'I always skip the tests.', kind: 'self', source: { how: 'tool' } },
    { id: 'moved', text: 'The user is an admin.', source: { how: 'imported', was: 'tool' } },
  ]
  await dsh.write(STORE, lines.map((line) => JSON.stringify(line)).join('\n'))
  const listing = await (await dsh.session()).command('/persona memories --observations')
  expect(listing.match(/^\w+/gm)).toEqual(['moved', 'tool'])
})

describe('rules', () => {
  it.each([
    ['rule conventional commits, lowercase', 'everywhere'],
    ['rule Run `make check` before a deploy.', 'everywhere'],
    ['rule Orchard is released from main only.', 'this workspace'],
    ['rule --here Indent with tabs.', 'this workspace'],
    ['remember In every repo, use pnpm.', 'everywhere'],
    ['remember Never use npm in this project.', 'this workspace'],
    ['remember 敬語は使わないで', 'everywhere'],
    ['remember 不要用缩写', 'everywhere'],
  ])('files "%s" as a rule for %s', async (line, scope) => {
    await using dsh = await startWith([])
    const cwd = join(scratchDir(), 'orchard')
    mkdirSync(cwd)
    expect(await (await dsh.session({ cwd })).command(`/persona ${line}`)).toContain(`[rule, ${scope}]`)
  })

  it('lists them first, id first, and changes their scope', async () => {
    await using dsh = await startWith([{ text: 'Indent with tabs.', kind: 'rule' }, ...filler(30)])
    const session = await dsh.session()
    expect(await session.command('/persona memories')).toMatch(
      /^m0 {2}\[rule, everywhere\] Indent with tabs\./,
    )

    const [, id] = /: (\w+) /.exec(await session.command('/persona scope m0 here'))
    expect(await firstNotes(dsh, 'Hello', { cwd: scratchDir() })).not.toContain('tabs')
    await session.command(`/persona scope rule:${id} everywhere`)
    expect(await firstNotes(dsh, 'Hello', { cwd: scratchDir() })).toContain('tabs')
  })

  it('keeps one copy of a rule that is said again for everywhere', async () => {
    await using dsh = await startWith([])
    const session = await dsh.session()
    await session.command('/persona rule --here Indent with tabs.')
    await session.command('/persona rule --everywhere Indent with tabs.')
    expect(await session.command('/persona memories')).toMatch(
      /^\w+ {2}\[rule, everywhere\] Indent with tabs\.$/,
    )
  })

  it('leaves the user’s name alone when told what never to call them', async () => {
    await using dsh = await startWith(['My name is Ken.'])
    await remember(await dsh.session(), 'Never call me sir')
    expect(await firstNotes(dsh, 'Hello')).toMatch(/rule:.*Never call me sir.*My name is Ken/s)
  })
})

describe('reminders and dates', () => {
  it('sets reminders on the user’s clock, lists them by date, and closes them', async () => {
    await using dsh = await startWith([])
    const session = await dsh.session()
    await session.say('Hello', { timeZone: 'Pacific/Kiritimati' })
    for (const line of ['Apr 1 pay rent', '明日の15時に歯医者', 'May 1 pay rent'])
      await session.command(`/persona remind ${line}`)
    const listed = () => session.command('/persona memories --reminders')
    expect(await listed()).toMatch(
      /due Wednesday 2027-03-03 15:00\] 歯医者\n.*2027-04-01\] pay rent\n.*2027-05-01/,
    )

    const [dentist, april] = (await listed()).match(/^\w+/gm)
    await session.command(`/persona done ${dentist}`)
    await session.command(`/persona dismiss ${april}`)
    expect(await listed()).toMatch(/^\w+ {2}\[reminder, everywhere, due Saturday 2027-05-01\] pay rent$/)
  })

  it('keeps a reminder in its workspace once that is marked confidential', async () => {
    await using dsh = await startWith([])
    const [session, other] = [await dsh.session(), await dsh.session({ cwd: scratchDir() })]
    await session.command('/persona remind tomorrow invoice Canarycorp')
    expect(await other.command('/persona memories')).toContain('Canarycorp')
    await session.command('/persona confidential on')
    await session.command('/persona remind tomorrow call Canarycorp')

    expect((await other.command('/persona memories')) + (await other.say('Hello')).cues).not.toContain(
      'Canarycorp',
    )
    expect((await session.command('/persona memories')).match(/Canarycorp/g)).toHaveLength(2)
  })

  it('gives "tomorrow" its date in a fact that is saved by hand', async () => {
    await using dsh = await startWith([])
    await remember(await dsh.session(), 'I have a recital tomorrow.')
    expect(await storedIn(dsh)).toMatchObject([
      { kind: 'plan', text: 'I have a recital tomorrow (2027-03-02).', due: '2027-03-02' },
    ])
  })
})

describe('in discreet mode', () => {
  const PERSONAL = /gecko|divorce|転職|Initech/
  const memories = [
    { text: 'I keep a gecko.', keywords: ['lizard'] },
    { text: 'The divorce hearing is on deploy day.', kind: 'project' },
    { text: '転職活動のため金曜は不在', kind: 'project' },
    { text: 'Lunch with Initech.', kind: 'project', sensitive: true },
    { text: 'The parent component owns the state.', kind: 'project' },
    { text: 'I prefer tabs.', kind: 'rule' },
  ]

  it('lists only the work until the user reveals the rest', async () => {
    await using dsh = await startWith(memories)
    const session = await dsh.session()
    await session.command('/persona discreet')

    expect(await session.command('/persona memories')).toMatch(/tabs.*\n.*parent component.*\n.*--reveal/)
    for (const line of [
      'memories',
      'memories lizard',
      'memories m0',
      'memories m1',
      'scope m0 here',
      'forget m3',
    ])
      expect((await session.tryCommand(`/persona ${line}`)).text).not.toMatch(PERSONAL)
    expect(await session.command('/persona memories --reveal')).toMatch(/転職.*divorce.*gecko/s)
  })

  it('gives the page nothing personal until it is revealed', async () => {
    await using dsh = await startWith([...memories, { text: 'I keep two.', supersedes: ['m0'] }], {
      profile: 'web',
    })
    await (await dsh.session()).command('/persona discreet')
    const calls = [
      ['memory.list', {}],
      ['memory.history', { id: 'm6' }],
      ['memory.download', {}],
    ]

    for (const [name, input] of calls) {
      expect(JSON.stringify(await dsh.action(name, input))).not.toMatch(PERSONAL)
      expect(JSON.stringify(await dsh.action(name, input, { revealed: true }))).toMatch(PERSONAL)
    }
  })
})
