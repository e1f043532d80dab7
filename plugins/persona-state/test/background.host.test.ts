import { prepare, promptOf, scratchDir, start } from '@persona-core/testkit'
import { expect, it } from 'vitest'
import { calls, expectLearned, FACTS, jobs, learned, learner, options } from './learner.ts'

// What only a real process can show: kills, a second process, runs that exit at once, and 0.2's working directory.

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

it('loses nothing to a kill in the very tick in which a turn ends', async () => {
  const killed = `
import * as v from ${JSON.stringify(import.meta.resolve('valibot'))}
export const inject = ['personaState']
export function apply(ctx) {
  const question = () => ({ schema: v.any(), maxTokens: 10, apply() {} })
  const reviewer = { instructions: 'Review.', wants: () => ({ urgent: true }), question }
  ctx.personaState.join({ name: 'killed', reviewer })
  ctx.on('session/event', (_, { type }) => type === 'turn/end' && process.kill(process.pid, 'SIGKILL'))
}`
  await using dsh = await start({ layers: [], plugins: { killed } })
  await expect((await dsh.session()).say('I am allergic to nuts.')).rejects.toThrow()
  await dsh.kill()
  expect(calls(dsh)).toEqual([])
  await dsh.restart()
  await expect.poll(() => calls(dsh).map(promptOf).join()).toContain('allergic to nuts')
})

it('follows the working directory, where the host has one, and escapes no mark', async ({ skip }) => {
  await using dsh = await start({ layers: [], plugins: { learner: learner(1) } })
  skip(!(await dsh.evaluate((ctx) => Boolean(ctx.get('workingDirectory')))))
  const [quiet, client] = [scratchDir(), scratchDir()]
  await (await dsh.session({ cwd: quiet })).command('/persona off workspace')
  await (await dsh.session({ cwd: client })).command('/persona confidential on')
  const through = (...folders) => ({
    reply: [...folders.map((cd) => ({ tools: [{ name: 'working_directory', args: { cd } }] })), 'OK.'],
  })

  const session = await dsh.session()
  await session.say('canary', through(quiet))
  expect(await session.status()).toMatchObject({ off: 'workspace' })
  await session.say('canary', through(dsh.cwd))
  await session.say('visit', through(client, dsh.cwd))
  await expectLearned(dsh, 'visit>OK.')
  await dsh.restart()
  expect(await (await dsh.resume(session.id)).status()).toMatchObject({ off: null, confidential: true })

  const leaving = await dsh.session({ cwd: quiet })
  await leaving.say('canary', through(dsh.cwd))
  expect(await leaving.status()).toMatchObject({ off: 'workspace' })
})
