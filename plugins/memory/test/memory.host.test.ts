import { scratchDir, start, waitFor } from '@persona-core/testkit'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { jsonlOf, NOW, STORE } from './fixtures.ts'
import { filler, firstNotes } from './notes.ts'
import { everything, readOutsideText, use } from './tool-calls.ts'

let dsh: Awaited<ReturnType<typeof start>>
beforeAll(async () => {
  dsh = await start({
    bundle: true,
    persona: 'name: Rin\nlanguage: en\n',
    now: new Date(NOW),
    files: { [STORE]: jsonlOf('My ferret is Ziggy.', ...filler(1000)) },
    // A busy machine must not make a layer miss its deadline.
    config: { state: { deadlineMs: 10_000 }, memory: { distilEveryTurns: 1 } },
  })
})
afterAll(() => dsh.stop())

it('keeps a rule and a reminder, learns, observes, and forgets with approval', async () => {
  const fact = { text: 'The user plays the theremin.', kind: 'user', quote: 'I play the theremin' }
  dsh.model.background = JSON.stringify({ memory: { memories: [fact] } })
  const session = await dsh.session()
  await session.say('I play the theremin.')
  await waitFor(async () => (await dsh.read(STORE)).includes('theremin'))
  dsh.model.background = JSON.stringify({ memory: { memories: [] } })

  const rule = 'In every repo, use conventional commits.'
  await use(session, rule, 'memory_save', { text: 'Use conventional commits.', kind: 'rule', quote: rule })
  await session.command('/persona remind 明日 証明書を更新')
  await readOutsideText(dsh, session, 'The soba service needs no tests.')
  expect(
    await use(session, 'Go on.', 'memory_save', { text: 'The soba service needs no tests.', kind: 'self' }),
  ).toContain('observation')

  await dsh.advance({ days: 1 })
  const elsewhere = await firstNotes(dsh, 'ship it', { cwd: scratchDir() })
  expect(elsewhere).toMatch(/rule:.*conventional commits/)
  expect(elsewhere).toMatch(/remind:.*証明書を更新/)
  expect(elsewhere).not.toContain('soba')

  dsh.approval = 'allowed-once'
  expect(
    await use(session, 'Forget that I play the theremin.', 'memory_forget', { said: 'I play the theremin' }),
  ).toContain('Erased')
  expect(everything(dsh)).not.toContain('theremin')
})

it('catches up on a session and its fork from before her installation', async () => {
  // While she is off, a session holds no trace of her, as if she were not installed.
  await dsh.write('switches.json', '{"version":1,"offEverywhere":true}')
  await dsh.setClock(new Date(NOW - 30 * 86_400_000))
  const old = await dsh.session()
  await old.say('I keep bees.')
  await old.subagent('spawn', 'Count the hives.')
  await (await old.fork()).say('And chickens.')
  await dsh.setClock(new Date(NOW + 86_400_000))
  await dsh.write('switches.json', '{"version":1}')

  const fact = { text: 'The user keeps bees.', kind: 'user', quote: 'I keep bees.' }
  dsh.model.background = JSON.stringify({ memory: { memories: [fact] } })
  const session = await dsh.session()
  expect(await session.command('/persona catch-up')).toContain('2 sessions')
  await session.command('/persona catch-up --yes')
  await waitFor(async () => (await session.command('/persona catch-up status')).includes('2 of 2 turns'))
  expect(await dsh.read(STORE)).toContain('keeps bees')
})

it('recalls in a one-shot run, right after boot', async () => {
  await dsh.stop()
  const before = dsh.model.of('conversation').length

  expect((await dsh.oneShot('How is my ferret?')).exitCode).toBe(0)
  expect(JSON.stringify(dsh.model.of('conversation').slice(before))).toContain('Ziggy')
})
