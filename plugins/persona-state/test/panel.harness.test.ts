import { scratchDir, start } from '@persona-core/testkit/harness'
import { expect, it } from 'vitest'

it('lists each workspace with its sessions, and switches one that the host has not loaded', async () => {
  await using dsh = await start({ layers: [], profile: 'web' })
  const [shop, client] = [scratchDir(), scratchDir()]
  const session = await dsh.session({ cwd: shop })
  await session.say('Hello.')
  const fork = await session.fork()
  await dsh.restart()
  const listed = {
    folders: [client],
    sessions: [
      { id: session.id, cwd: shop },
      { id: fork.id, cwd: shop, parentId: session.id },
    ],
  }
  const workspace = async (path) =>
    (await dsh.action('panel.places', listed)).result.workspaces.find((one) => one.path === path)
  const reasons = async () => (await workspace(shop)).sessions.map(({ off }) => off)
  expect(await reasons()).toEqual([null, null])

  await dsh.action('off', { scope: 'session', session: session.id })
  expect(await reasons()).toEqual(['session', 'session'])
  expect((await (await dsh.resume(session.id)).status()).off).toBe('session')
  await dsh.action('off', { scope: 'workspace', workspace: shop })
  expect(await reasons()).toEqual(['workspace', 'workspace'])

  await dsh.action('confidential', { on: true, workspace: client })
  expect(await workspace(client)).toEqual({ path: client, off: false, confidential: true, sessions: [] })
  await dsh.action('discreet', { on: true })
  expect(await workspace(client)).toBeUndefined()
})

it('keeps the notes of the other layers when one fails to annotate', async () => {
  const layer = (name, annotateReplies) => ({
    inject: ['personaState'],
    apply: (ctx) => ctx.personaState.join({ name, annotateReplies }),
  })
  const plugins = {
    echo: layer('echo', ({ replies }) => replies.slice(1).map(({ turn, said }) => ({ turn, note: said }))),
    broken: layer('broken', () => Promise.reject(new Error('no'))),
  }
  await using dsh = await start({ layers: [], profile: 'web', plugins })
  const session = await dsh.session()
  await session.say('One.')
  await session.say('Two.')

  expect((await dsh.action('replies', { session: session.id })).result).toEqual([
    { turn: 2, messageIds: [expect.any(String)], notes: { echo: ['Two.'] } },
  ])
})
