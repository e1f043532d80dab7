import { rmSync, utimesSync } from 'node:fs'
import { basename, join } from 'node:path'
import { promptOf, scratchDir, start, waitFor } from '@persona-core/testkit/harness'
import { expect, it } from 'vitest'
import { NOW } from './fixtures.ts'
import { numberOf, startLearner } from './learner.ts'

const DAY = 86_400_000

/** Bare dsh is used from 100 days ago, and she is installed today. */
async function moveIn(useBareDsh, options = {}) {
  const bare = await start({ now: new Date(NOW - 100 * DAY) })
  await useBareDsh(bare)
  await bare.stop()
  const learner = await startLearner({ home: bare.home, cwd: bare.cwd, ...options })
  const session = await learner.dsh.session()
  const status = (asker = session) => asker.command('/persona catch-up status')
  const reaches = (words, asker?) =>
    expect.poll(() => status(asker), { timeout: 30_000, interval: 100 }).toContain(words)
  async function catchUp(rest = '') {
    await session.command(`/persona catch-up ${rest} --yes`)
    await reaches('finished')
  }
  return { ...learner, session, status, reaches, catchUp, read: () => learner.asked('distil').join('\n') }
}

/** A session for each text, a week apart, so that each takes a call of its own. */
const weekly =
  (...texts) =>
  async (dsh, cwd?) => {
    for (const text of texts) {
      await (await dsh.session({ cwd })).say(text)
      await dsh.advance({ days: 7 })
    }
  }

it('shows the cost, starts only when told, leaves workspaces out, and reads nothing twice', async () => {
  const other = scratchDir()
  await using home = await moveIn(async (dsh) => {
    await weekly('Client work.')(dsh, other)
    const parent = await dsh.session()
    await parent.say('My cat is called Miso.')
    await parent.subagent('spawn', 'A subagent’s task.')
    await dsh.advance({ days: 7 })
    await (await parent.fork()).say('Only in the fork.')
  })
  const { session } = home
  expect(await session.command('/persona catch-up')).toMatch(/3 sessions, about [\d,]+ tokens/)
  expect(await session.command('/persona catch-up 90d')).toContain('on 1 session,')
  expect((await session.tryCommand('/persona catch-up --except typo --yes')).ok).toBe(false)
  expect(home.dsh.model.of('background')).toEqual([])

  home.answer({
    distil: (prompt) => ({
      memories: [{ kind: 'user', text: 'My cat is called Miso.', quote: 'My cat is called Miso.' }],
      journal: prompt.includes('fork') ? [{ stretch: 1, done: ['Tried a fork'] }] : [],
    }),
  })
  await home.catchUp(`--except ${basename(other)}`)
  expect(home.read().match(/typed by the user: .*/g)).toEqual([
    'typed by the user: "My cat is called Miso."',
    'typed by the user: "Only in the fork."',
  ])
  expect(await home.learned()).toMatchObject([{ createdAt: expect.stringContaining('2026-11-28') }])
  expect(await session.command('/persona journal 2026-12-05')).toContain('Tried a fork')

  await home.catchUp()
  expect(home.asked('distil')).toHaveLength(3)
  await session.command('/persona wipe confirm')
  expect(await session.command('/persona catch-up')).toContain('nothing to catch up on')
})

it('lets no old turn replace a newer fact, revive a forgotten one, nag, or move her feelings', async () => {
  const said =
    'You useless idiot. I live in Osaka. I collect stamps. Remind me of the cert and of my passport.'
  await using home = await moveIn(weekly(said), {
    layers: ['memory', 'emotion'],
    memories: ['I live in Kyoto.', 'I collect stamps.'],
  })
  await home.session.command('/persona forget m1')
  const feelings = async () => {
    const { emotion, relationship } = await home.session.status()
    return { emotion, relationship }
  }
  const before = await feelings()
  home.answer({
    distil: (prompt) => ({
      memories: [
        { kind: 'user', text: 'I live in Osaka.', replaces: [numberOf(prompt, 'Kyoto')] },
        { kind: 'user', text: 'I collect stamps.' },
        { kind: 'plan', text: 'Renew the cert.', remind: true, due: '2026-12-01' },
        { kind: 'plan', text: 'Check the cert.', remind: true },
        { kind: 'plan', text: 'Renew my passport.', remind: true, due: '2027-06-01' },
      ].map((memory) => ({ ...memory, quote: said })),
    }),
  })
  await home.catchUp()

  expect(home.read()).toContain('newer than the turns: 1.')
  expect((await home.learned()).map(({ text }) => text)).toEqual(['Renew my passport.'])
  expect(await feelings()).toEqual(before)
  expect(promptOf(home.dsh.model.of('background')[0])).not.toContain('Question "emotion"')
})

it('can be stopped, survives a restart, and keeps one job in the queue beside new turns', async () => {
  await using home = await moveIn(weekly('First.', 'Second.', 'Third.'))
  const hangAt = (word) =>
    home.answer({ distil: (prompt) => (prompt.includes(word) ? new Promise(() => {}) : { memories: [] }) })
  hangAt('Second.')
  await home.session.command('/persona catch-up --yes')
  await waitFor(() => home.read().includes('Second.'))
  expect(await home.session.command('/persona usage')).toContain('Jobs: 1 waiting')
  await home.session.say('A new turn.')
  await waitFor(() => home.read().includes('A new turn.'))

  expect(await home.session.command('/persona catch-up stop')).toContain('1 of 3 turns read. It was stopped')
  await waitFor(() => home.dsh.model.aborted.length > 0)
  hangAt('Third.')
  await home.session.command('/persona catch-up --yes')
  await waitFor(() => home.read().includes('Third.'))
  home.answer({})
  await home.dsh.restart()
  await home.reaches('2 of 2 turns read. It is finished', await home.dsh.session())
  expect(home.read().match(/"First\."/g)).toHaveLength(1)
})

it('waits for a pause and for the cap, and obeys marks and erasures that come meanwhile', async () => {
  const [off, erased, secret] = [scratchDir(), scratchDir(), scratchDir()]
  await using home = await moveIn(
    async (dsh) => {
      await weekly('To be erased.')(dsh, erased)
      await weekly('To be off.')(dsh, off)
      await weekly('I grow bonsai.', 'Last.')(dsh, secret)
    },
    { config: { state: { background: { dailyTokens: 10_000 } } } },
  )
  const { dsh, session } = home
  await session.command('/persona learning off')
  expect(await session.command('/persona catch-up --yes')).toContain('while learning is paused')
  await (await dsh.session({ cwd: off })).command('/persona off workspace')
  await (await dsh.session({ cwd: secret })).command('/persona confidential on')
  await dsh.evaluate(
    (ctx, workspace) => ctx.get('personaState').erase({ kind: 'workspace', workspace }),
    erased,
  )
  const today = new Date(NOW).toISOString().slice(0, 10)
  const rows = [{ day: today, purpose: 'review', calls: 1, input: 5000, output: 0 }]
  await dsh.write('background/usage.json', JSON.stringify({ version: 1, rows }))
  await session.command('/persona learning on')
  await home.reaches('goes on tomorrow')
  expect(home.read()).toBe('')

  home.proposes({ kind: 'user', text: 'I grow bonsai.', quote: 'I grow bonsai.' })
  await dsh.advance({ days: 1 })
  await home.reaches('2 of 4 turns read. It is finished')
  expect(home.read()).not.toContain('To be')
  expect(await home.learned()).toMatchObject([{ workspace: secret }])
})

it('passes over turns that the model keeps refusing, and offers them again', async () => {
  await using home = await moveIn(weekly('Refused.', 'Fine.'))
  home.answer({ distil: (prompt) => (prompt.includes('Refused.') ? 'No.' : { memories: [] }) })
  await home.session.command('/persona catch-up --yes')
  await home.reaches('The last call failed')
  await waitFor(async () => {
    await home.dsh.advance({ minutes: 1 })
    return (await home.status()).includes('1 of 2 turns read. It is finished')
  })
  expect(await home.session.command('/persona catch-up')).toContain('on 1 session,')
})

it('never offers what was said after her installation, whatever happens to her data', async () => {
  let old = ''
  await using home = await moveIn(async (dsh) => {
    const session = await dsh.session()
    await session.say('Before.')
    old = session.id
  })
  const { dsh } = home
  const offered = async () => (await dsh.session()).command('/persona catch-up')
  await dsh.advance({ days: 1 })
  await dsh.setRow('state', { disabled: true })
  await (await dsh.resume(old)).say('Private, in an old session.')
  await (await dsh.session()).say('Private, in a new session.')
  await dsh.advance({ days: 1 })
  await dsh.setRow('state', { disabled: false })

  // Release 0.1.0 stored no time, and the file's own date is that of its first boot.
  await dsh.write('installation.json', '{"version":1,"seed":"old"}')
  utimesSync(join(dsh.dataDir, 'installation.json'), new Date(NOW), new Date(NOW))
  await dsh.evaluate((ctx) => ctx.get('personaState').erase({ kind: 'everything', dropMarks: true }))
  await dsh.evaluate((ctx) => ctx.get('personaState').restore(new Map()))
  await (await dsh.session()).command('/persona catch-up --yes')
  await home.reaches('1 of 1 turns read')
  expect(home.read()).not.toContain('Private')

  await dsh.advance({ days: 1 })
  await (await dsh.session()).say('Said while she was there.')
  await dsh.advance({ days: 1 })
  await dsh.stop()
  rmSync(dsh.dataDir, { recursive: true })
  await dsh.restart()
  expect(await offered()).toContain('installation on 2027-03-03')
})

it('is offered when the interview ends, and leaves out an off session with its forks', async () => {
  let parentId = ''
  await using home = await moveIn(
    async (dsh) => {
      const parent = await dsh.session()
      await parent.say('In the parent.')
      await (await parent.fork()).say('In the fork.')
      parentId = parent.id
    },
    { layers: ['memory', 'settings'] },
  )
  await home.session.command('/persona setup mentor')
  expect(await home.session.command('/persona setup save')).toContain('/persona catch-up')
  expect(await home.session.command('/persona catch-up')).toContain('2 sessions')
  await (await home.dsh.resume(parentId)).command('/persona off session')
  expect(await home.session.command('/persona catch-up')).toContain('nothing to catch up on')
})
