import { copyFileSync, cpSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { BUNDLE, bundle, plugins, quickTarball, ROOT, suffixOf } from '@persona-core/dev'
import { execa } from 'execa'
import { expect, it } from 'vitest'
import { keepsPrefix, prepare, promptOf, runDsh, scratchDir, start } from '../src/index.ts'
import { watchedRegistry } from './registry.ts'

const persona = 'name: Marguerite\nlanguage: en\n'
const everyPlugin = plugins().map(({ manifest }) => suffixOf(manifest.name))
const everyLayer = everyPlugin.filter((suffix) => suffix !== 'state').sort()

async function downloaded(name) {
  const built = await quickTarball([bundle(), ...plugins()].find(({ manifest }) => manifest.name === name))
  const copy = join(scratchDir('downloads'), basename(built))
  copyFileSync(built, copy)
  return copy
}

/** A new home, after the `dsh plugin add` that docs/install.md gives. */
async function homeWith(profile, ...args) {
  const home = scratchDir('home')
  using registry = await watchedRegistry()
  await runDsh(home, ['plugin', '--profile', profile, 'add', ...args], { env: registry.env })
  expect(registry.asked).toContain('valibot')
  expect(registry.asked.filter((name) => name.includes('persona-core'))).toEqual([])
  return home
}

async function expectHerWith(layers, dsh) {
  const session = await dsh.session()
  const turn = await session.say('Good morning.')
  expect(turn.request.system).toContain('Marguerite')
  const status = await session.status()
  expect(status.layers.filter((name) => name !== 'state').sort()).toEqual(layers)
  expect(status.warnings).toEqual([])
  return { session, turn }
}

it('installs from the tarball, and once removed leaves dsh working, her files in place and her sessions opening', async () => {
  const home = await homeWith('headless', await downloaded(BUNDLE))
  await using dsh = await start({ home, persona })
  const { session, turn } = await expectHerWith(everyLayer, dsh)
  expect(turn.cues).not.toBe('')

  await dsh.restart()
  const resumed = await (await dsh.resume(session.id)).say('Back again.')
  expect(keepsPrefix(turn.request, resumed.request)).toBe(true)

  await dsh.stop()
  await runDsh(home, ['plugin', '--profile', 'headless', 'remove', BUNDLE])
  await dsh.restart()
  const without = await dsh.resume(session.id)
  const { request, outcome, cues } = await without.say('Anyone there?')
  expect({ outcome, cues }).toEqual({ outcome: 'completed', cues: '' })
  expect(request.system).not.toContain('Marguerite')
  expect(promptOf(request)).toContain('Good morning.')
  await expect(without.command('/persona status')).rejects.toThrow('no such command')
  expect(await dsh.read('persona.yaml')).toBe(persona)
})

it('installs as the service and a single layer, and speaks in a one-shot run', async () => {
  const singles = [await downloaded(`${BUNDLE}-state`), await downloaded(`${BUNDLE}-prompt`)]
  const dsh = await prepare({ home: await homeWith('headless', ...singles), persona })
  expect(await dsh.oneShot('Run the tests.')).toMatchObject({ stdout: 'OK.', exitCode: 0 })
  expect(dsh.model.of('conversation')[0].system).toContain('Marguerite')

  await using running = await start({ home: dsh.home })
  await expectHerWith(['prompt'], running)
})

it('installs from a git URL, building itself, types included', { timeout: 900_000 }, async () => {
  const repository = scratchDir('repository')
  const unbuilt = (path) => !/^(node_modules|lib|dist|\.git|\.turbo|\.local)$/.test(basename(path))
  cpSync(ROOT, repository, { recursive: true, filter: (path) => path === ROOT || unbuilt(path) })
  const git = (...args) => execa('git', args, { cwd: repository })
  await git('init')
  await git('add', '--all')
  await git(
    '-c',
    'user.name=test',
    '-c',
    'user.email=test@example.invalid',
    'commit',
    '--no-gpg-sign',
    '-m',
    'All',
  )

  const url = `git+${pathToFileURL(repository)}`
  await using dsh = await start({
    home: await homeWith('web', `--allow-build=${BUNDLE}@${url}`, url),
    profile: 'web',
    persona,
  })
  await expectHerWith(everyLayer, dsh)
  const types = join(
    dsh.home,
    'profiles/web/node_modules',
    BUNDLE,
    bundle().manifest.exports['./state'].types,
  )
  expect(readFileSync(types, 'utf8')).toContain('personaState')
})
