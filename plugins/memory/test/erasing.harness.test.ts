import { execFileSync } from 'node:child_process'
import {
  appendFileSync,
  mkdirSync,
  readFileSync,
  renameSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { promptOf, scratchDir, waitFor } from '@persona-core/testkit/harness'
import { describe, expect, it } from 'vitest'
import { MAX_FILE_BYTES } from '../src/store/memory-file.ts'
import { jsonlOf, STORE } from './fixtures.ts'
import { remember, startWith } from './notes.ts'
import { call, everything, storedIn } from './tool-calls.ts'

const exported = async (session) => / to (.+)$/.exec(await session.command('/persona export'))[1]

it('forgets from every file, and withdraws the memory from sessions that saw it', async () => {
  await using dsh = await startWith([], { memory: { briefingTokens: 0 } })
  const [cued, searched] = [await dsh.session(), await dsh.session()]
  await remember(cued, 'I love durian.')
  const id = await remember(cued, 'I hate durian now.')
  await cued.say('Shall I buy durian?')
  await searched.say('Look it up.', { reply: call('memory_recall', { query: 'durian' }) })
  expect(await cued.command(`/persona memories ${id}`)).toMatch(
    /hate durian.*said 2027-03-01.*superseded\] I love durian/s,
  )

  expect(await cued.command(`/persona forget ${id}`)).toContain('session logs')

  expect(everything(dsh)).not.toContain('durian')
  for (const session of [cued, searched]) {
    expect((await session.say('Next.')).cues).toMatch(new RegExp(`m:${id}.*forgotten`))
    expect((await session.say('And next.')).cues).not.toContain('forgotten')
  }
  expect(await cued.tryCommand(`/persona forget ${id}`)).toMatchObject({
    ok: false,
    text: expect.stringContaining('No memory'),
  })
})

it('takes only what holds the memory, and names that and the copies that it cannot take', async () => {
  const notebook = {
    inject: ['personaState'],
    apply: (ctx) =>
      ctx.personaState.join({ name: 'notebook', describeErasure: () => ['1 page of the notebook'] }),
  }
  await using dsh = await startWith(
    [
      'Aiko is a friend.',
      { text: 'Aiko is a close friend.', supersedes: ['m0'] },
      'Aiko plays the cello.',
      { text: 'Has a close friend.', kind: 'portrait', basis: ['m1'] },
    ],
    { plugins: { notebook } },
  )
  const copies = ['.memories.jsonl.swp', 'memories (conflicted copy).jsonl', 'memories.jsonl~']
  for (const name of copies) await dsh.write(`memory/${name}`, 'Aiko is a close friend.')
  await dsh.write('disabled-layer.json', JSON.stringify({ note: 'Aiko is a close friend.' }))
  const session = await dsh.session()

  const answer = await session.command('/persona forget m1')

  expect(answer).toMatch(/1 earlier version; her portrait.*1 page of the notebook/)
  expect(
    answer
      .split('\n')
      .at(-1)
      .match(/(?<=memory\/)[^,]+/g),
  ).toEqual(copies)
  expect(answer).toContain('disabled-layer.json')
  expect(await storedIn(dsh)).toMatchObject([{ text: 'Aiko plays the cello.' }])
  const wiped = await session.command('/persona wipe confirm')
  expect(wiped).toContain('memories.jsonl~')
  expect(wiped).not.toMatch(/memory\/memories\.jsonl(?!~)/)
})

describe.each([STORE, 'memory'])('with %s linked elsewhere', (linked) => {
  it.each(['forget m0', 'wipe confirm', 'erase everything --yes'])(
    'empties the target on /persona %s',
    async (line) => {
      await using dsh = await startWith(['I love durian.'], { layers: ['memory', 'settings'] })
      const target = join(scratchDir(), 'synced')
      renameSync(join(dsh.dataDir, linked), target)
      symlinkSync(target, join(dsh.dataDir, linked))
      const session = await dsh.session()

      await session.command(`/persona ${line}`)

      expect(everything({ dataDir: join(target, '..') })).not.toContain('durian')
    },
  )
})

describe('export and import', () => {
  it('round-trips through a wipe, and adds nothing on a second import', async () => {
    await using dsh = await startWith([])
    const session = await dsh.session()
    await remember(session, 'My name is Ken.')
    await session.command(`/persona pin ${await remember(session, 'Call me Kenji.')}`)
    await session.command('/persona remind Friday drain the queue')
    const path = await exported(session)

    expect(await session.command('/persona wipe')).toContain('/persona wipe confirm')
    expect((await session.status()).memory.count).toBe(2)
    await session.command('/persona wipe confirm')
    expect(everything(dsh)).not.toMatch(/Ken|drain/)

    expect(await session.command(`/persona import ${path}`)).toContain('Imported 3 memories')
    expect(await session.command(`/persona import ${path}`)).toContain('Imported 0 memories; 3 already known')
    expect(readFileSync(await exported(session), 'utf8')).toBe(readFileSync(path, 'utf8'))
    expect((await session.status()).memory).toMatchObject({
      count: 2,
      pinned: 1,
      superseded: 1,
      reminders: 1,
    })
  })

  it('asks before an old export brings back what was forgotten, a year and a wipe later too', async () => {
    await using dsh = await startWith([
      'I love durian.',
      { text: 'I hate durian.', supersedes: ['m0'] },
      'I fence.',
      'I row.',
    ])
    const session = await dsh.session()
    const path = await exported(session)
    await session.command('/persona forget m1')
    await dsh.advance({ days: 365 })
    await session.command('/persona forget m3')
    await session.command('/persona wipe confirm')

    expect(await session.command(`/persona import ${path}`)).toMatch(
      /Imported 1 memory.*3 that you had her forget.*\/persona revive/,
    )
    expect(everything(dsh)).not.toContain('durian')

    expect(await session.command('/persona revive')).toContain('Imported 3 memories')
    expect(await session.command('/persona memories durian')).toMatch(/^m1 .*I hate durian\.$/)
  })

  it('exports and wipes a file that is past its limit', async () => {
    await using dsh = await startWith(['I love durian.'], { profile: 'web' })
    const path = join(dsh.dataDir, STORE)
    const megabyte = Buffer.from(`${' '.repeat(1024 * 1024)}\n`)
    while (statSync(path).size <= MAX_FILE_BYTES) appendFileSync(path, megabyte)
    const session = await dsh.session()
    expect((await session.tryCommand('/persona memories')).text).toContain('limited to 100 MB')
    expect((await dsh.action('memory.overview')).result).toMatchObject({ stored: true })

    expect(statSync(await exported(session)).size).toBe(statSync(path).size)
    expect(await session.command('/persona wipe')).toContain('wipe confirm')
    await session.command('/persona wipe confirm')

    expect(await dsh.read(STORE)).toBe('')
    expect(await session.command('/persona remember I fence.')).toContain('Remembered')
  })
})

it('learns again at once after a wipe under a fast clock, and nothing from before the wipe', async () => {
  await using dsh = await startWith([], { memory: { capture: true, distilEveryTurns: 2 } })
  const memories = [
    { text: 'The user keeps bees.', kind: 'user', quote: 'I keep bees' },
    { text: 'The user rows on Sundays.', kind: 'user', quote: 'I row on Sundays' },
  ]
  dsh.model.background = (request) =>
    JSON.stringify({ memories: memories.filter(({ quote }) => promptOf(request).includes(quote)) })
  const session = await dsh.session()
  await dsh.advance({ hours: 9 })
  await session.say('I keep bees.')
  await session.command('/persona wipe confirm')
  await dsh.advance({ hours: -9 })

  await session.say('I row on Sundays.')
  await session.say('That is all.')
  await waitFor(() => everything(dsh).includes('rows on Sundays'))
  expect(everything(dsh) + JSON.stringify(dsh.model.of('background'))).not.toContain('bees')
})

describe('workspaces', () => {
  it('shows a folder’s memories inside it, but not beside it, nor the home folder’s in every project', async () => {
    await using dsh = await startWith([])
    const applies = (workspace, here) =>
      dsh.evaluate((ctx, paths) => ctx.get('personaState').appliesIn(...paths), [workspace, here])
    expect(await applies(dsh.cwd, join(dsh.cwd, 'src'))).toBe(true)
    expect(await applies(dsh.cwd, `${dsh.cwd}-two`)).toBe(false)
    expect(await applies(homedir(), join(homedir(), 'code'))).toBe(false)
  })

  it('erases one with its plain subfolders and reminders, and spares a repository nested in it', async () => {
    await using dsh = await startWith([])
    const [nested, plain] = [join(dsh.cwd, 'vendor'), join(dsh.cwd, 'docs')]
    for (const folder of [nested, plain]) mkdirSync(folder)
    execFileSync('git', ['init', '-q'], { cwd: nested })
    const project = (text, workspace) => ({ text, kind: 'project', workspace })
    await dsh.write(
      STORE,
      jsonlOf(
        project('The login test is flaky.', dsh.cwd),
        { ...project('A solved bug.', plain), kind: 'thread', closedAt: '2027-03-01' },
        { text: 'Renew the cert.', kind: 'plan', remind: true, saidIn: dsh.cwd },
        project('The vendored fork is patched.', nested),
        project('Another project’s bug.', scratchDir()),
        'We named the build server Gus.',
      ),
    )

    await dsh.evaluate(
      (ctx, workspace) => ctx.get('personaState').erase({ kind: 'workspace', workspace }),
      dsh.cwd,
    )

    expect(everything(dsh)).not.toMatch(/login test|solved bug|Renew/)
    expect((await storedIn(dsh)).map(({ id }) => id)).toEqual(['m3', 'm4', 'm5'])
  })

  it('carries memories, their ids and their pins over when a repository is renamed', async () => {
    await using dsh = await startWith([])
    const folder = scratchDir()
    const [before, after] = [join(folder, 'before'), join(folder, 'after')]
    mkdirSync(before)
    writeFileSync(join(before, 'README.md'), 'Orchard')
    const git = (...args) =>
      execFileSync('git', ['-c', 'user.name=t', '-c', 'user.email=t@example.com', ...args], {
        cwd: before,
        stdio: 'pipe',
      })
    git('init')
    git('add', '.')
    git('commit', '-m', 'start')
    await dsh.write(
      STORE,
      `\ufeff${JSON.stringify({ text: 'The port is 8080.', kind: 'project', workspace: before })}\r\n`,
    )
    const session = await dsh.session({ cwd: before })
    await session.say('Hello')
    const [id] = /^\w+/.exec(await session.command('/persona memories'))
    await session.command(`/persona pin ${id}`)
    await session.command('/persona remind Friday renew the cert')
    await session.close()

    renameSync(before, after)
    const moved = await dsh.session({ cwd: after })

    expect((await moved.say('Hello')).cues).toContain('8080')
    expect(await moved.command('/persona memories')).toContain(`${id}  [project, this workspace, pinned]`)
    expect(await dsh.read(STORE)).not.toContain(before)
  })
})
