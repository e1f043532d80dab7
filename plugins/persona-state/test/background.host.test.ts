import { prepare, start } from '@persona-core/testkit'
import { expect, it } from 'vitest'
import { calls, expectLearned, FACTS, jobs, learned, options } from './learner.ts'

// What only a real process can show: kills, a second process, and runs that exit at once.

it('takes effect once when dsh is killed during the call, or just after the effect', async () => {
  await using dsh = await start(options(1, { model: { background: { hang: true } } }))
  await (await dsh.session()).say('one')
  await expect.poll(() => calls(dsh)).toHaveLength(1)
  await dsh.kill()
  dsh.model.background = FACTS
  await dsh.restart()
  await expectLearned(dsh, 'one>OK.')

  const answer = Promise.withResolvers()
  dsh.model.background = () => answer.promise
  await (await dsh.session()).say('CRASH_AFTER_EFFECT')
  answer.resolve(FACTS)
  await expect.poll(() => learned(dsh)).toHaveLength(2)
  await dsh.kill()
  expect(await jobs(dsh)).toHaveLength(1)
  await dsh.restart()
  await expectLearned(dsh, 'one>OK.', 'CRASH_AFTER_EFFECT>OK.')
  expect(calls(dsh)).toHaveLength(3)
})

it('is run by one of two processes, and by the other when that one dies', async () => {
  await using first = await start(options(1, { model: { background: { hang: true } } }))
  await (await first.session()).say('one')
  await expect.poll(() => calls(first)).toHaveLength(1)
  await using second = await start(options(1, { home: first.home, cwd: first.cwd }))
  await (await second.session()).say('two')
  await expect.poll(() => jobs(second)).toMatchObject([{ starts: 1 }, { starts: 0 }])
  expect(calls(second)).toEqual([])

  await first.kill()
  await expectLearned(second, 'one>OK.', 'two>OK.')
  expect(calls(second)).toHaveLength(2)
})

it('adds up one-shot headless runs, which exit even though the model hangs', async () => {
  await using dsh = await prepare(options(3, { model: { background: { hang: true } } }))
  for (const task of ['one', 'two', 'three', 'four']) expect((await dsh.oneShot(task)).exitCode).toBe(0)
  expect(await jobs(dsh)).toMatchObject([{ state: 'ready', failures: 0 }, { state: 'gathering' }])

  dsh.model.background = FACTS
  // A real model takes its time, which is when the jobs left by earlier runs get done.
  dsh.model.conversation = async () => {
    await expect.poll(() => learned(dsh)).toHaveLength(1)
    return 'OK.'
  }
  await dsh.oneShot('five')
  expect(await learned(dsh)).toEqual(['one>OK. two>OK. three>OK.'])
})
