import { existsSync, mkdirSync, readdirSync, renameSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { filesUnder, scratchDir, start } from '@persona-core/testkit/harness'
import { expect, it } from 'vitest'
import { expectLearned, learner } from './learner.ts'
import { note, notebook, notedIn } from './notebook.ts'
import { repository } from './repositories.ts'

const host = (more) => start({ layers: ['settings'], plugins: { notebook }, ...more })
const erase = (dsh, erasure) => dsh.evaluate((ctx, what) => ctx.get('personaState').erase(what), erasure)
const UNMARKED = { discreet: false, confidential: false, off: null }

it.each(['erase everything', 'restore'])(
  'keeps the marks through %s, unless told to drop them',
  async (name) => {
    await using dsh = await host()
    const root = scratchDir()
    const client = await note(dsh, repository(join(root, 'client')), 'canary')
    const line = name === 'restore' ? `restore ${root}/backup` : name
    await client.command(`/persona backup ${root}/backup`)
    const quiet = await dsh.session({ cwd: scratchDir() })
    await quiet.command('/persona off workspace')
    for (const mark of ['confidential', 'discreet 1h', 'learning off'])
      await client.command(`/persona ${mark}`)

    expect(await client.command(`/persona ${line}`)).toContain('--drop-marks')
    await client.command(`/persona ${line} --yes`)
    renameSync(join(root, 'client'), join(root, 'moved'))
    const moved = await dsh.session({ cwd: join(root, 'moved') })
    expect(await moved.status()).toMatchObject({ discreet: true, confidential: true })
    expect(await quiet.status()).toMatchObject({ off: 'workspace' })
    expect(await moved.command('/persona learning')).toContain('is paused')

    await moved.command(`/persona ${line} --yes --drop-marks`)
    expect([await moved.status(), await quiet.status()]).toMatchObject([UNMARKED, UNMARKED])
  },
)

it('restores a backup’s own marks, and finds a project that has moved since', async () => {
  await using dsh = await host()
  const root = scratchDir()
  const before = await note(dsh, repository(join(root, 'old')), 'kept')
  await before.command('/persona confidential on')
  await before.command(`/persona backup ${root}/backup`)
  renameSync(join(root, 'old'), join(root, 'new'))
  const session = await note(dsh, join(root, 'new'), 'lost')
  await session.command('/persona confidential off')
  await session.command(`/persona restore ${root}/backup --yes`)
  expect(await session.status()).toMatchObject({ confidential: true })
  expect(await notedIn(dsh, join(root, 'new'))).toBe('kept')
})

it('erases behind links, and names what it leaves there', async () => {
  await using dsh = await host()
  const [folder, elsewhere] = [scratchDir(), scratchDir()]
  const files = [join(folder, 'memories.jsonl'), join(elsewhere, 'changes.jsonl')]
  const others = [join(folder, 'thesis.md'), join(elsewhere, 'changes.jsonl~')]
  for (const path of [...files, ...others]) writeFileSync(path, 'canary')
  const session = await note(dsh, dsh.cwd, 'canary')
  mkdirSync(join(dsh.dataDir, 'tone'))
  symlinkSync(folder, join(dsh.dataDir, 'memory'))
  symlinkSync(files[1], join(dsh.dataDir, 'tone/changes.jsonl'))
  await dsh.write('notebook (conflicted copy).json', 'canary')

  const said = await session.command('/persona erase everything --yes')
  expect(said.split('\n').slice(2).sort()).toEqual(others.toSorted())
  expect([...files, ...others].map(existsSync)).toEqual([false, false, true, true])
  expect([...filesUnder(dsh.dataDir).values()].join()).not.toContain('canary')
  expect(readdirSync(dsh.dataDir)).not.toContain('memory')
})

it('reaches the log of a layer that is off, takes only what holds the memory, and says so first', async () => {
  const line = (before, more) => `${JSON.stringify({ version: 1, workspace: '/shop', before, ...more })}\n`
  const [kept, other] = [line('Miso soup is ready.'), line('Great question!', { workspace: '/blog' })]
  const erased = line('Your cat Miso sounds lovely!') + line('Such a sweet name.', { session: 's', turn: 2 })
  const files = {
    'tone/changes.jsonl': kept + erased + other,
    'dates.json': '{"a":"The cat is called Miso."}',
  }
  await using dsh = await host({ files })
  const memory = { kind: 'memory', texts: ['The cat is called Miso.'], turns: [{ session: 's', turn: 2 }] }
  const described = await dsh.evaluate((ctx, what) => ctx.get('personaState').describeErasure(what), memory)
  expect(described).toEqual(['2 lines of tone/changes.jsonl'])

  expect(await erase(dsh, memory)).toEqual({ remaining: [join(dsh.dataDir, 'dates.json')] })
  expect(await dsh.read('tone/changes.jsonl')).toBe(kept + other)
  await dsh.write('tone/changes.jsonl.bak', kept)
  const said = await (await dsh.session()).command('/persona erase workspace /shop --yes')
  expect(await dsh.read('tone/changes.jsonl')).toBe(other)
  expect(said).toMatch(/check the path[^$]*changes\.jsonl\.bak/)
})

it.each([
  ['everything', () => ({ kind: 'everything' })],
  ['all memories', () => ({ kind: 'memory', texts: [], turns: [], all: true })],
  ['its workspace', (workspace) => ({ kind: 'workspace', workspace })],
])('learns nothing from before %s was erased by another process with a wrong clock', async (_, erasureOf) => {
  await using dsh = await start({ layers: [], plugins: { learner: learner(2) }, model: { background: '{}' } })
  await using other = await start({ layers: [], home: dsh.home, now: Date.now() + 9 * 3_600_000 })
  const session = await dsh.session()
  await session.say('waiting')
  await expect.poll(() => dsh.read('background/jobs.json')).toContain(session.id)
  dsh.model.conversation = () => erase(other, erasureOf(dsh.cwd)).then(() => 'OK.')
  await session.say('streaming')
  for (const text of ['one', 'two']) await session.say(text, { reply: 'OK.' })
  await expectLearned(dsh, 'one>OK. two>OK.')
})
