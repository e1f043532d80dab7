// What a message recalls by itself, which shows best with the briefing switched off.
import { execFileSync } from 'node:child_process'
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { keepsPrefix, scratchDir } from '@persona-core/testkit/harness'
import { afterAll, beforeAll, beforeEach, expect, it } from 'vitest'
import { jsonlOf, STORE } from './fixtures.ts'
import { compact, firstNotes, remember, startWith } from './notes.ts'

let dsh: Awaited<ReturnType<typeof startWith>>
beforeAll(async () => {
  dsh = await startWith([], { memory: { briefingTokens: 0 } })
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
  expect(await firstNotes(dsh, '納豆')).toContain('納豆が大好き')
  expect(await firstNotes(dsh, '火锅')).toContain('火锅')
  expect(await firstNotes(dsh, 'ﾗｰﾒﾝどう？')).toContain('ラーメン')
  expect(await firstNotes(dsh, 'らーめん食べたい')).toContain('ラーメン')
  expect(await firstNotes(dsh, 'aws')).toContain('資格')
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
  expect(await firstNotes(dsh, 'What is my name?')).not.toContain('Ken.')
})

it('brings pins back after compaction, even in a turn without human text', async () => {
  await dsh.write(STORE, jsonlOf({ text: 'I drink oolong.', pinned: true }))
  const session = await dsh.session()
  await compact(session)
  expect((await session.goalRound('Tidy up.')).cues).toContain('oolong')
})

it('recalls an unpinned memory only when it is relevant', async () => {
  await dsh.write(STORE, jsonlOf({ text: 'I drink oolong.', pinned: true }))
  await (await dsh.session()).command('/persona unpin m:m0')
  expect(await firstNotes(dsh, 'Hello')).not.toContain('oolong')
  expect(await firstNotes(dsh, 'Oolong?')).toContain('oolong')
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
  const cues = await firstNotes(dsh, 'walrus?')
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
  expect(await firstNotes(dsh, 'What is my cat called?')).toMatch(
    /Memory \(2026-01-0.\), not conversation: "My cat/,
  )
})

it('keeps an anecdote out of a task that shares one word with it, and out of a goodbye', async () => {
  await dsh.write(
    STORE,
    jsonlOf({ text: 'We call that session the bedtime of forty semicolons.', kind: 'relationship' }),
  )
  expect(await firstNotes(dsh, 'Run the linter on the session module.')).not.toContain('forty')
  expect(await firstNotes(dsh, 'Bedtime for me. Good night!')).not.toContain('forty')
  expect(await firstNotes(dsh, 'Remember those semicolons?')).toContain('forty')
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
    expect(await firstNotes(dsh, 'zeppelin', { cwd })).toContain('Releases')
  const other = await dsh.session({ cwd: elsewhere })
  const turn = await other.say('zeppelin', {
    reply: [{ tools: [{ name: 'memory_recall', args: { query: 'zeppelin releases' } }] }, 'Done.'],
  })
  expect(turn.cues).toContain('documentaries')
  expect(JSON.stringify(turn.requests.at(-1)) + (await other.command('/persona memories'))).not.toContain(
    'Releases',
  )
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

it('recalls a resolved plan only for a question about that very plan', async () => {
  await dsh.write(
    STORE,
    jsonlOf({ text: 'Book a table for the team lunch.', kind: 'plan', closedAt: '2027-02-20' }),
  )
  for (const message of [
    'Where were we?',
    'Add a team table to the schema.',
    'Can you book the staging cluster for the team?',
  ])
    expect(await firstNotes(dsh, message)).not.toContain('lunch')
  expect(await firstNotes(dsh, 'Did I book the team lunch?')).toMatch(/since resolved.*team lunch/)
})

it('never hazes over an allergy', async () => {
  await dsh.write(STORE, jsonlOf({ text: 'I am allergic to peanuts.', createdAt: '2026-01-05' }))
  expect(await firstNotes(dsh, 'peanuts?')).toContain('Memory (2026-01-05), not conversation: "I am allergic')
})
