import { cpSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { filesUnder, scratchDir, start } from '@persona-core/testkit/harness'
import { afterAll, beforeAll, beforeEach, expect, it } from 'vitest'
import { note, notebook, notedIn } from './notebook.ts'
import { clone, commit, git, plainFolder, repository } from './repositories.ts'

let dsh: Awaited<ReturnType<typeof start>>
let at: (name: string) => string
let remote: string
beforeAll(async () => {
  dsh = await start({ layers: [], plugins: { notebook }, profile: 'web' })
})
beforeEach(({ task }) => {
  const root = scratchDir()
  at = (name) => join(root, name)
  remote = `https://git.invalid/${task.id}/shop.git`
})
afterAll(() => dsh.stop())

const run = async (cwd, line) => (await dsh.session({ cwd })).command(`/persona ${line}`)
const statusIn = async (cwd) => (await dsh.session({ cwd })).status()
const remove = (folder) => rmSync(folder, { recursive: true })

/** A workspace with a note, marked confidential. */
async function known(folder) {
  const session = await note(dsh, folder, `note of ${folder}`)
  await session.command('/persona confidential on')
  return { session, text: `note of ${folder}` }
}

function toAnotherDisk(from, to) {
  cpSync(from, to, { recursive: true })
  remove(from)
  commit(to)
}

function cloneAfresh(from, to) {
  clone(from, to, remote)
  remove(from)
}

it.each([
  ['renamed', () => repository(at('old')), renameSync],
  ['renamed, though it is no repository', () => plainFolder(at('old')), renameSync],
  ['moved to another disk', () => repository(at('old')), toAnotherDisk],
  ['cloned afresh', () => repository(at('old'), remote), cloneAfresh],
])('carries everything over when a project is %s', async (_, create, move) => {
  const { session, text } = await known(create())
  move(at('old'), at('new'))
  expect(await run(dsh.cwd, 'doctor')).toMatch(/Workspaces whose folder is gone: \//)
  expect(await run(dsh.cwd, 'workspaces')).toContain(`${at('old')} (folder gone, confidential)`)

  expect(await notedIn(dsh, at('new'))).toBe(text)
  const listed = await run(at('new'), 'workspaces')
  expect(listed).toContain(`${at('new')} (confidential)`)
  expect(listed).not.toContain(at('old'))
  expect(await session.status()).toMatchObject({ confidential: true })
})

it('is off from the very first request in a moved project, also by a mark on a folder above the old one', async () => {
  await note(dsh, repository(at('clients/shop')), 'before the mark')
  await run(at('clients'), 'off workspace')
  renameSync(at('clients/shop'), at('shop'))
  expect((await (await dsh.session({ cwd: at('shop') })).say('hello')).cues).toBe('')
  await dsh.restart()
  expect(await statusIn(at('shop'))).toMatchObject({ off: 'workspace' })
})

it('tells a layer that was off of the moves when it is on again', async () => {
  const { text } = await known(repository(at('one')))
  await dsh.setRow('notebook', { disabled: true })
  for (const [from, to] of [
    ['one', 'two'],
    ['two', 'three'],
  ]) {
    renameSync(at(from), at(to))
    await statusIn(at(to))
  }
  await dsh.setRow('notebook', { disabled: false })
  expect(await notedIn(dsh, at('three'))).toBe(text)
})

it('shares memories and marks with a second clone until it is unlinked, and stores no address', async () => {
  const secretRemote = remote.replace('//', '//me:hunter2@')
  const { text } = await known(repository(at('a'), secretRemote))
  commit(clone(at('a'), at('b'), remote.replace('https://git.invalid/', 'git@git.invalid:')))
  expect(await notedIn(dsh, at('b'))).toBe(text)
  expect(await run(at('b'), 'workspaces')).toContain(`${at('a')} (confidential)\n  shared with ${at('b')}`)
  expect([...filesUnder(dsh.dataDir).values()].join()).not.toMatch(/hunter2|git\.invalid/)

  await run(at('b'), 'workspaces unlink')
  expect(await notedIn(dsh, at('b'))).toBe('')
  expect(await notedIn(dsh, at('a'))).toBe(text)
  expect(await statusIn(at('b'))).toMatchObject({ confidential: true })
})

it('goes on in the second clone when the first is deleted, and lets go of one that gets its own remote', async () => {
  const { text } = await known(repository(at('a'), remote))
  for (const name of ['b', 'c']) await statusIn(clone(at('a'), at(name), remote))
  git(at('c'), 'remote', 'set-url', 'origin', `${remote}-other`)
  expect(await notedIn(dsh, at('c'))).toBe('')
  // A command waits until what was recognised is on disk.
  await statusIn(at('c'))
  remove(at('a'))
  expect(await notedIn(dsh, at('b'))).toBe(text)
  expect(await run(at('b'), 'workspaces')).toContain(`${at('b')} (confidential)`)
})

it('gives a copy without a remote the marks, but not the memories', async () => {
  await known(repository(at('a')))
  cpSync(at('a'), at('b'), { recursive: true })
  expect(await notedIn(dsh, at('b'))).toBe('')
  expect(await statusIn(at('b'))).toMatchObject({ confidential: true })
})

it.each([
  ['remotes of their own', (name) => `${remote}-${name}`, false],
  ['no remote', () => null, false],
  ['the template as their remote', () => undefined, true],
])('keeps apart two projects from one template with %s', async (_, remoteOf, confidential) => {
  repository(at('template'))
  const create = (name) => commit(clone(at('template'), at(name), remoteOf(name)))
  await known(create('a'))
  expect(await notedIn(dsh, create('b'))).toBe('')
  expect(await statusIn(at('b'))).toMatchObject({ confidential })
  remove(at('a'))
  expect(await notedIn(dsh, create('c'))).toBe('')
})

it('gives another project at an old path nothing, and the earlier one all when it is found', async () => {
  const { text } = await known(repository(at('app')))
  renameSync(at('app'), at('archive'))
  expect(await notedIn(dsh, repository(at('app')))).toBe('')
  expect(await notedIn(dsh, at('archive'))).toBe(text)
  expect(await statusIn(at('archive'))).toMatchObject({ confidential: true })
})

it('stays the same project through git init, a rewritten history and a new remote', async () => {
  const { text } = await known(plainFolder(at('app')))
  expect(await notedIn(dsh, repository(at('app'), remote))).toBe(text)
  git(at('app'), 'commit', '--amend', '--allow-empty', '-m', 'Again')
  git(at('app'), 'remote', 'set-url', 'origin', `${remote}-renamed`)
  expect(await notedIn(dsh, at('app'))).toBe(text)
})

it('links two folders, or one that is gone, by command and from the page', async () => {
  const { text } = await known(plainFolder(at('gone')))
  remove(at('gone'))
  await note(dsh, plainFolder(at('api')), 'of the api')
  expect(await run(at('api'), 'workspaces link ../typo')).toContain('neither a folder nor')
  expect(await run(at('api'), 'workspaces unlink')).toContain('linked to no other')
  await run(at('api'), 'workspaces link "../gone"')
  await dsh.action('workspaces.link', { workspace: plainFolder(at('web')), other: at('api') })

  expect(await notedIn(dsh, at('web'))).toBe(`${text},of the api`)
  const summary = { path: at('api'), linked: [at('web')], gone: false, off: false, confidential: true }
  expect((await dsh.action('workspaces', {})).result).toContainEqual(summary)
  await dsh.action('workspaces.unlink', { workspace: at('api') })
  expect(await notedIn(dsh, at('web'))).toBe('')
})

it('treats a nested repository as a project of its own, under its parent’s marks until it is let out', async () => {
  const [parent, nested] = [repository(at('app')), repository(at('app/vendor/lib'))]
  await note(dsh, nested, 'of the library')
  await known(parent)
  expect(await notedIn(dsh, nested)).toBe('of the library')
  const marked = async () => (await dsh.action('switches', {})).result.confidentialWorkspaces
  expect(await marked()).toEqual(expect.arrayContaining([parent, nested]))

  await dsh.action('confidential', { on: false, workspace: nested })
  expect(await marked()).not.toContain(nested)
  await run(parent, 'off workspace')
  await run(nested, 'on')
  expect(await statusIn(parent)).toMatchObject({ confidential: true, off: 'workspace' })
  expect(await statusIn(nested)).toMatchObject({ confidential: false, off: null })

  await dsh.evaluate(
    (ctx, workspace) => ctx.get('personaState').erase({ kind: 'workspace', workspace }),
    parent,
  )
  expect(await notedIn(dsh, nested)).toBe('of the library')
  expect(await dsh.read('notebook.json')).not.toContain(`note of ${parent}`)
})

it('gives the folders that 0.1.0 recorded an identity at boot', async () => {
  const files = {
    'presence.json': JSON.stringify({ version: 1, workspaces: [repository(at('open'))] }),
    'switches.json': JSON.stringify({ version: 1, confidentialWorkspaces: [repository(at('client'))] }),
    'notebook.json': JSON.stringify({ version: 1, notes: [{ workspace: at('open'), text: 'old' }] }),
  }
  await using upgraded = await start({ layers: [], plugins: { notebook }, files })
  await expect.poll(() => upgraded.read('workspaces.json')).toContain(at('client'))
  for (const name of ['open', 'client']) renameSync(at(name), at(`${name}2`))
  expect(await notedIn(upgraded, at('open2'))).toBe('old')
  expect(await (await upgraded.session({ cwd: at('client2') })).status()).toMatchObject({
    confidential: true,
  })
})

it.skipIf(process.platform === 'win32')('runs no git between a later message and its reply', async () => {
  const [bin, log] = [plainFolder(at('bin')), at('git.log')]
  writeFileSync(join(bin, 'git'), `#!/bin/sh\necho >> '${log}'\nPATH='${process.env.PATH}' exec git "$@"\n`, {
    mode: 0o755,
  })
  await using watched = await start({
    layers: [],
    cwd: repository(at('app')),
    env: { PATH: `${bin}:${process.env.PATH}` },
  })
  const runs = () => readFileSync(log).length
  const session = await watched.session()
  let during = 0
  watched.model.conversation = () => {
    during = runs()
    commit(at('app'))
    return 'Committed.'
  }
  async function sayAndWaitForGit(text) {
    await session.say(text)
    await expect.poll(runs).toBeGreaterThan(during)
    await session.status()
  }
  await sayAndWaitForGit('one')
  const before = runs()
  commit(at('app'))
  await sayAndWaitForGit('two')
  expect(during).toBe(before)
})
