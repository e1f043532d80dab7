import { promptOf, start } from '@persona-core/testkit/harness'
import { expect, it } from 'vitest'
import { calls, expectLearned, FACTS, jobs, journal, learned, options } from './learner.ts'

it('asks on the conversation’s route, masks secrets, and accounts for the call', async () => {
  await using dsh = await start(options(2))
  dsh.model.background = 'Sure {here}:\n```json\n{"facts": ["tea",],}\n```'
  const session = await dsh.session()
  const { request } = await session.say('canary パスワードはhunter2です')
  await expect.poll(() => jobs(dsh)).toMatchObject([{ turns: [{ session: session.id, turn: 1 }] }])
  expect(await dsh.read('background/jobs.json')).not.toContain('canary')

  await session.say('two')
  await expectLearned(dsh, 'canary パスワードは[secret]です>OK. two>OK.')
  expect(calls(dsh)).toMatchObject([{ route: request.route, system: 'Learn.' }])
  expect(calls(dsh)[0].sessionId).toBeFalsy()
  expect(promptOf(calls(dsh)[0])).not.toContain('hunter2')
  const turns = [1, 2].map((turn) => ({ session: session.id, turn }))
  expect(await journal(dsh)).toMatchObject([{ purpose: 'learn', route: request.route, turns, outcome: 'ok' }])
  expect(await dsh.read('background/journal.jsonl')).not.toContain('canary')
  expect(await session.command('/persona usage')).toMatch(/Today: [1-9]\d* tokens[\s\S]*learn: 1 call,/)
})

it('learns a fork’s own turns only, and what waits when compaction comes or talk pauses', async () => {
  await using dsh = await start(options(2))
  const parent = await dsh.session()
  const long = 'word '.repeat(2000).trim()
  await parent.say('one', { reply: long })
  const fork = await parent.fork()
  await fork.say('two')
  await expectLearned(dsh, `one>${long} two>OK.`)

  await parent.say('three')
  await expect.poll(() => jobs(dsh)).toHaveLength(1)
  await parent.compact()
  await expectLearned(dsh, `one>${long} two>OK.`, 'three>OK.')

  await fork.say('four')
  await expect.poll(() => jobs(dsh)).toHaveLength(1)
  await dsh.advance({ hours: 1 })
  await expectLearned(dsh, `one>${long} two>OK.`, 'three>OK.', 'four>OK.')
})

it('reads the turns of an earlier run without listing every stored session', async () => {
  await using dsh = await start(options(2))
  await (await dsh.session()).say('one')
  await expect.poll(() => jobs(dsh)).toHaveLength(1)
  await dsh.restart()
  const session = await dsh.session()
  await dsh.evaluate((ctx) => {
    ctx.get('sessionPersistence').list = () => Promise.reject(new Error('listed'))
  })
  await session.say('two')
  await expectLearned(dsh, 'one>OK. two>OK.')
})

it('takes no truncated or empty answer, refusal, 429 or 500 for "nothing to learn"', async () => {
  await using dsh = await start(options(1))
  const faults = [
    { text: '{"facts": []}', truncated: true },
    '',
    'I cannot fill in {}.',
    { fail: 429 },
    { fail: 500 },
  ]
  dsh.model.background = () => faults.shift() ?? FACTS
  const session = await dsh.session()
  await session.say('one')
  for (let failures = 1; failures <= 5; failures++) {
    await expect.poll(async () => (await jobs(dsh))?.[0]?.failures).toBeGreaterThanOrEqual(failures)
    expect(await learned(dsh)).toEqual([])
    await dsh.advance({ hours: 3 })
  }
  await expectLearned(dsh, 'one>OK.')
  const entries = await journal(dsh)
  expect(entries.map(({ outcome }) => outcome).join()).toBe('truncated,empty,invalid,error,error,ok')
  expect(entries.map(({ detail }) => detail).join()).toMatch(/429.*500/)
  expect(calls(dsh)[1].maxTokens).toBe(200)
})

it('stops at the daily cap, says so, and goes on the next day', async () => {
  const config = { state: { background: { dailyTokens: 1000 } } }
  await using dsh = await start(options(1, { config, now: new Date(2027, 0, 5, 12) }))
  const [first, second] = ['a', 'b'].map((letter) => `${letter}cre `.repeat(500).trim())
  const session = await dsh.session()
  await session.say(first)
  await session.say(second)
  await expect.poll(async () => (await session.status()).warnings.join()).toContain('daily token cap')
  expect(calls(dsh)).toHaveLength(1)
  expect(await jobs(dsh)).toMatchObject([{ failures: 0 }])
  await dsh.advance({ days: 1 })
  await expectLearned(dsh, `${first}>OK.`, `${second}>OK.`)
})

it('uses the lighter route, but never for a confidential workspace', async () => {
  await using dsh = await start(options(1))
  const { route } = (await (await dsh.session()).say('one')).request
  await expectLearned(dsh, 'one>OK.')
  const light = { provider: route.provider, model: 'light' }
  await dsh.stop()
  await dsh.setRow('state', { config: { background: { route: light } } })
  await dsh.restart()

  const session = await dsh.session()
  await session.say('two')
  await expectLearned(dsh, 'one>OK.', 'two>OK.')
  await session.command('/persona confidential on')
  await session.say('three')
  await expect.poll(() => calls(dsh).map((call) => call.route)).toEqual([route, light, route])
})

it('aborts a call when its layer, the service or dsh is unloaded, and uses up no retry', async () => {
  await using dsh = await start(options(1, { model: { background: { hang: true } } }))
  await (await dsh.session()).say('one')
  for (const [index, row] of ['learner', 'state'].entries()) {
    await expect.poll(() => calls(dsh)).toHaveLength(index + 1)
    await dsh.setRow(row, { disabled: true })
    await expect.poll(() => dsh.model.aborted).toHaveLength(index + 1)
    await dsh.setRow(row, { disabled: false })
  }
  await expect.poll(() => calls(dsh)).toHaveLength(3)
  await dsh.stop()
  expect(await jobs(dsh)).toMatchObject([{ starts: 3, failures: 0 }])
  expect(dsh.output).not.toMatch(/unhandled|persona-core:/i)

  dsh.model.background = FACTS
  await dsh.restart()
  await expectLearned(dsh, 'one>OK.')
})
