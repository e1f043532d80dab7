import { execFileSync } from 'node:child_process'
import { mkdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { keepsPrefix, promptOf, scratchDir } from '@persona-core/testkit'
import { estimateTokens } from '@persona-core/text'
import { afterAll, beforeAll, beforeEach, expect, it } from 'vitest'
import { jsonlOf, NOW, STORE } from './fixtures.ts'
import { boot, call, cuesFor, everything, remember, resultOf } from './host.ts'

let dsh: Awaited<ReturnType<typeof boot>>
beforeAll(async () => {
  dsh = await boot({ memory: { capture: false }, now: new Date(NOW) })
})
afterAll(() => dsh.stop())
beforeEach(() => dsh.write(STORE, ''))

it('recalls a memory when it is relevant, labelled, and only once', async () => {
  await remember(await dsh.session(), 'My dog is called Biscuit.')
  const session = await dsh.session()

  expect((await session.say('Rename the helper in utils.ts')).cues).not.toContain('Biscuit')
  const first = await session.say('I am taking the dog to the vet later.')
  expect(first.cues).toMatch(/Memory \(2027-03-01\), not conversation: "My dog is called Biscuit\."/)
  const second = await session.say('The dog hates the vet.')
  expect(second.cues).not.toContain('Biscuit')
  expect(keepsPrefix(first.request, second.request)).toBe(true)
  expect(dsh.model.of('background')).toEqual([])
})

it('finds two-character words and their width and kana variants', async () => {
  await dsh.write(
    STORE,
    jsonlOf('納豆が大好き', '我最喜欢吃火锅', '昼はラーメンが多い', 'ＡＷＳの資格を勉強中'),
  )
  expect(await cuesFor(dsh, '納豆')).toContain('納豆が大好き')
  expect(await cuesFor(dsh, '火锅')).toContain('火锅')
  expect(await cuesFor(dsh, 'ﾗｰﾒﾝどう？')).toContain('ラーメン')
  expect(await cuesFor(dsh, 'らーめん食べたい')).toContain('ラーメン')
  expect(await cuesFor(dsh, 'aws')).toContain('資格')
})

it('takes no harm from braces in a memory, pinned or recalled', async () => {
  const text = "Check it with `docker inspect -f '{{.State.Status}}'`"
  const session = await dsh.session()
  const id = await remember(session, text)
  expect(await session.say('Is docker up? Inspect it.')).toMatchObject({
    outcome: 'completed',
    cues: expect.stringContaining(text),
  })
  await session.command(`/persona pin ${id}`)
  expect(await (await dsh.session()).say('Hello')).toMatchObject({
    outcome: 'completed',
    cues: expect.stringContaining(text),
  })
})

it('keeps pins in view, and sends one changed memory without the others', async () => {
  const pins = ['My name is Ken.', 'I drink oolong.', 'I cycle to the office.'].map((text) => ({
    text,
    pinned: true,
  }))
  await dsh.write(STORE, jsonlOf(...pins))
  const session = await dsh.session()
  expect((await session.say('Hello')).cues).toMatch(/Ken.*oolong.*cycle/s)

  await remember(session, 'Call me Kenji.')
  const { cues } = await session.say('Carry on.')

  expect(cues).toMatch(/m:m0.*outdated.*Kenji/s)
  expect(cues).not.toMatch(/oolong|cycle/)
  expect(await cuesFor(dsh, 'What is my name?')).not.toContain('Ken.')
})

it('brings pins back after compaction, even in a turn without human text', async () => {
  await dsh.write(STORE, jsonlOf({ text: 'I drink oolong.', pinned: true }))
  const session = await dsh.session()
  await session.say('Read this. '.repeat(600))
  await session.say('And this. '.repeat(600))
  await session.compact()
  expect((await session.goalRound('Tidy up.')).cues).toContain('oolong')
})

it('recalls an unpinned memory only when it is relevant', async () => {
  await dsh.write(STORE, jsonlOf({ text: 'I drink oolong.', pinned: true }))
  await (await dsh.session()).command('/persona unpin m:m0')
  expect(await cuesFor(dsh, 'Hello')).not.toContain('oolong')
  expect(await cuesFor(dsh, 'Oolong?')).toContain('oolong')
})

it('says what is wrong with a command, and stores nothing', async () => {
  const session = await dsh.session()
  const complaints = {
    remember: 'needs some text',
    [`remember ${'x'.repeat(1001)}`]: 'at most 1000 characters',
    pin: 'Give the id',
    'pin nope': 'No memory has the id nope',
    export: 'no memories',
  }
  for (const [line, complaint] of Object.entries(complaints))
    expect(await session.tryCommand(`/persona ${line}`)).toEqual({
      ok: false,
      text: expect.stringContaining(complaint),
    })
  expect(await dsh.read(STORE)).toBe('')
})

it('lets old personal memories be hazy, and never a work fact', async () => {
  const createdAt = '2026-01-05T12:00:00Z'
  await dsh.write(
    STORE,
    jsonlOf(
      { text: 'We joked about a walrus.', createdAt },
      { text: 'The walrus job runs nightly.', kind: 'project', createdAt },
    ),
  )
  const cues = await cuesFor(dsh, 'walrus?')
  expect(cues).toMatch(/hazy.*joked/)
  expect(cues).toMatch(/Memory \(2026-01-05\), not conversation: "The walrus job/)
})

it('is not hazy on what its portrait states', async () => {
  await dsh.write(
    STORE,
    jsonlOf(
      { text: 'My cat is Miso.', createdAt: '2026-01-05' },
      { text: 'Has a cat.', kind: 'portrait', basis: ['m0'] },
    ),
  )
  expect(await cuesFor(dsh, 'What is my cat called?')).toMatch(
    /Memory \(2026-01-0.\), not conversation: "My cat/,
  )
})

it('keeps an anecdote out of a task that shares one word with it, and out of a goodbye', async () => {
  await dsh.write(
    STORE,
    jsonlOf({ text: 'We call that session the bedtime of forty semicolons.', kind: 'relationship' }),
  )
  expect(await cuesFor(dsh, 'Run the linter on the session module.')).not.toContain('forty')
  expect(await cuesFor(dsh, 'Bedtime for me. Good night!')).not.toContain('forty')
  expect(await cuesFor(dsh, 'Remember those semicolons?')).toContain('forty')
})

it('keeps a project’s facts to its folders and worktrees, while personal ones follow the user', async () => {
  const [repo, elsewhere] = [scratchDir(), scratchDir()]
  const worktree = join(scratchDir(), 'tree')
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=t', '-c', 'user.email=t@example.com', ...args], {
      cwd: repo,
      stdio: 'pipe',
    })
  git('init')
  git('commit', '--allow-empty', '-m', 'start')
  git('worktree', 'add', worktree)
  mkdirSync(join(repo, 'src'))
  const session = await dsh.session({ cwd: repo })
  await remember(session, 'Releases go out with make zeppelin.')
  await remember(session, 'I love zeppelin documentaries.')

  for (const cwd of [join(repo, 'src'), worktree])
    expect(await cuesFor(dsh, 'zeppelin', { cwd })).toContain('Releases')
  const other = await dsh.session({ cwd: elsewhere })
  const turn = await other.say('zeppelin', { reply: call('memory_recall', { query: 'zeppelin releases' }) })
  expect(turn.cues).toContain('documentaries')
  expect(
    promptOf(turn.requests.at(-1)) + resultOf(turn) + (await other.command('/persona memories')),
  ).not.toContain('Releases')
})

it('saves and recalls by tool, masks secrets, and lets the model pin nothing', async () => {
  const session = await dsh.session()
  const text =
    'キーはsk-0a1b2c3d4e5f60718293a4b5c6d7e8f9です。commit 9fceb02d0ae598e95dc970b74767f19372d61af8'
  const saving = await session.say('Keep this.', {
    reply: call('memory_save', { text, kind: 'project', pinned: true }),
  })
  await remember(session, 'パスワードはhunter2!xyzです')

  expect(resultOf(saving)).toContain('for this workspace')
  expect(everything(dsh)).not.toMatch(/sk-0a1b|hunter2/)
  const [saved] = (await dsh.read(STORE))
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
  expect(saved).toMatchObject({ source: { how: 'tool', session: session.id, turn: 1 }, workspace: dsh.cwd })
  expect(saved.pinned).toBeUndefined()
  const recalling = await (await dsh.session()).say('Look it up.', {
    reply: call('memory_recall', { query: 'commit' }),
  })
  expect(resultOf(recalling)).toContain('9fceb02d0ae598e95dc970b74767f19372d61af8')
  const ours = saving.request.tools.filter(({ name }) => name.startsWith('memory_'))
  expect(ours).toHaveLength(2)
  expect(estimateTokens(JSON.stringify(ours))).toBeLessThan(330)
})

it('withholds what is personal in discreet mode and from subagents, who save nothing', async () => {
  await dsh.write(
    STORE,
    jsonlOf(
      { text: 'I keep a gecko.', pinned: true },
      { text: 'The gecko driver is flaky.', kind: 'project' },
    ),
  )
  const session = await dsh.session()
  const script = [
    call('memory_recall', { query: 'gecko' })[0],
    ...call('memory_save', { text: 'A subagent wrote this.' }),
  ]
  dsh.model.conversation = () => script.shift()
  const spawned = await session.subagent('spawn', 'Look into it.')
  dsh.model.conversation = 'OK.'
  await session.command('/persona discreet')
  const discreet = await session.say('gecko', { reply: call('memory_recall', { query: 'gecko' }) })
  await session.say('Note it.', {
    reply: call('memory_save', { text: 'The user is a triplet.', kind: 'user' }),
  })
  await session.command('/persona discreet off')

  for (const turn of [spawned, discreet]) {
    expect(resultOf(turn)).toContain('driver is flaky')
    expect(JSON.stringify(turn.requests)).not.toContain('I keep a gecko')
  }
  expect(await dsh.read(STORE)).not.toMatch(/subagent|triplet/)
})

it('forgets from every file, and withdraws the memory from sessions that saw it', async () => {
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

it('round-trips an export through a wipe, and adds nothing on a second import', async () => {
  const session = await dsh.session()
  await remember(session, 'My name is Ken.')
  await session.command(`/persona pin ${await remember(session, 'Call me Kenji.')}`)
  await remember(session, 'The queue is drained by `make drain`.')
  const exported = async () => / to (.+)$/.exec(await session.command('/persona export'))[1]
  const path = await exported()

  expect(await session.command('/persona wipe')).toContain('/persona wipe confirm')
  expect((await session.status()).memory.count).toBe(2)
  await session.command('/persona wipe confirm')
  expect(everything(dsh)).not.toMatch(/Ken|drain/)

  expect(await session.command(`/persona import ${path}`)).toContain('Imported 3 memories')
  expect(await session.command(`/persona import ${path}`)).toContain('Imported 0 memories; 3 already known')
  expect(readFileSync(await exported(), 'utf8')).toBe(readFileSync(path, 'utf8'))
  expect((await session.status()).memory).toMatchObject({ count: 2, pinned: 1, superseded: 1 })
})

it('reads a hand-edited file, keeps its bad line and reports the number', async () => {
  const bad = '{"text": "I lost a quote}'
  await dsh.write(STORE, `${jsonlOf('I play the oboe.', 'I fence.')}${bad}\n{"text":"I grow bonsai."}`)
  const session = await dsh.session()
  await remember(session, 'I speak Welsh.')
  await session.command('/persona forget m1')

  expect(await session.command('/persona memories')).toMatch(/Welsh.*bonsai.*oboe/s)
  expect(await session.command('/persona doctor')).toContain('line 2 (it is not valid JSON)')
  expect(await dsh.read(STORE)).toContain(bad)
})

it('bounds listings and what it recalls, with 10,000 memories', async () => {
  await dsh.write(
    STORE,
    jsonlOf(...Array.from({ length: 10_000 }, (_, n) => `Shelf ${n} holds teapots.`), 'My ferret is Ziggy.'),
  )
  const session = await dsh.session()

  expect((await session.command('/persona memories')).split('\n')).toHaveLength(21)
  expect((await session.say('How is my ferret?')).cues).toContain('Ziggy')
  expect((await session.say('teapots')).cues.match(/Shelf/g)).toHaveLength(5)
})

it('answers other layers, and erases one workspace on request', async () => {
  await dsh.write(
    STORE,
    jsonlOf(
      { text: 'The login test is flaky.', kind: 'thread', workspace: dsh.cwd },
      { text: 'Another project’s bug.', kind: 'thread', workspace: scratchDir() },
      { text: 'A solved bug.', kind: 'thread', workspace: dsh.cwd, closedAt: '2027-03-01' },
      { text: 'Job interview on Friday.', kind: 'plan' },
      { text: 'We named the build server Gus.', kind: 'relationship' },
      { text: 'I like cold soba.', kind: 'self', topic: 'favourite food' },
    ),
  )
  const ask = (kind) =>
    dsh.evaluate((ctx, query) => ctx.get('personaState').recall(query), {
      kind,
      limit: 5,
      session: { id: 's', workspace: dsh.cwd, confidential: false },
    })

  expect(await ask('threads')).toMatchObject([
    { id: 'm3', personal: true, sensitive: true },
    { id: 'm0', personal: false, sensitive: false },
  ])
  expect(await ask('shared')).toMatchObject([{ id: 'm4' }])
  expect(await ask('interests')).toMatchObject([{ id: 'm5' }])

  await dsh.evaluate(
    (ctx, workspace) => ctx.get('personaState').erase({ kind: 'workspace', workspace }),
    dsh.cwd,
  )
  expect(everything(dsh)).not.toMatch(/login test|solved bug/)
  expect(await dsh.read(STORE)).toMatch(/Another project.*Gus/s)
})

it('leaves nothing behind when it is switched off, and works again when it is back', async () => {
  await dsh.write(STORE, jsonlOf({ text: 'I drink oolong.', pinned: true }))
  const toolsOf = ({ request }) => request.tools.filter(({ name }) => name.includes('memory_'))

  await dsh.setRow('memory', { disabled: true })
  const session = await dsh.session()
  const without = await session.say('Hello')
  expect(toolsOf(without)).toEqual([])
  expect(without.cues).not.toContain('oolong')
  expect((await session.tryCommand('/persona memories')).ok).toBe(false)

  await dsh.setRow('memory', { disabled: false })
  const again = await session.say('Hello again')
  expect(toolsOf(again)).toHaveLength(2)
  expect(again.cues).toContain('oolong')
})
