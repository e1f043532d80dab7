import {
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { readFolder, replaceFolder, withLock } from '@persona-core/store'
import * as v from 'valibot'
import { expect, onTestFinished, test } from 'vitest'
import { dataActions } from './index.ts'
import { MAX_BACKUP_MB, MAX_DATA_MB, MB } from './limits.ts'

function installation(files = {}) {
  const cwd = mkdtempSync(join(tmpdir(), 'persona-data-'))
  onTestFinished(() => rmSync(cwd, { recursive: true }))
  const dataDir = join(cwd, 'data')
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dataDir, name)), { recursive: true })
    writeFileSync(join(dataDir, name), content)
  }
  const erased = []
  const actions = dataActions({
    dataDir,
    now: () => 1e12,
    erase: async (erasure) => erased.push(erasure) && { remaining: [] },
    restore: (files, { spare }) => replaceFolder(dataDir, files, spare),
    describeRestore: async () => [],
  })
  const run = async (action, input) =>
    action.run(v.parse(action.input, input), { source: 'command', cwd, session: { workspace: '/project' } })
  return {
    cwd,
    dataDir,
    erased,
    act: (name, input = {}) =>
      run(
        actions.find((action) => action.name === name),
        input,
      ),
    async command(name, rest) {
      const action = actions.find(({ command }) => command?.name === name)
      return action.command.format(await run(action, action.command.parse(rest)))
    },
    contents: async () =>
      Object.fromEntries(
        [...(await readFolder(dataDir))].map(([name, bytes]) => [name, bytes.toString('latin1')]),
      ),
  }
}

const forged = (fields) =>
  gzipSync(JSON.stringify({ format: 'dsh-persona-core backup', version: 1, at: 0, ...fields }))
const holding = (...paths) => forged({ files: paths.map((path) => ({ path, base64: 'eA==' })) })

test('a backup carries every file to another installation byte for byte, and nothing disposable', async () => {
  const from = installation({
    'persona.yaml': '\uFEFFname: 凛\r\n',
    'unknown-layer/深い/state.bin': Buffer.from([0, 255, 128]),
    'empty.jsonl': '',
    '.index/words': 'disposable',
    'memory/.vectors': 'disposable',
  })
  const to = installation({ 'persona.yaml': 'name: Wren', 'stale/old.json': '{}' })

  const { base64 } = await from.act('data.backup')
  expect(await to.act('data.restore', { base64, confirmed: true })).toEqual({
    at: 1e12,
    files: 3,
    restored: true,
  })

  expect(await to.contents()).toEqual(await from.contents())
  expect(Object.keys(await to.contents())).toEqual([
    'empty.jsonl',
    'persona.yaml',
    'unknown-layer/深い/state.bin',
  ])
  if (process.platform === 'win32') return
  expect(statSync(join(to.dataDir, 'empty.jsonl')).mode & 0o777).toBe(0o600)
  expect(statSync(join(to.dataDir, 'unknown-layer')).mode & 0o777).toBe(0o700)
})

test.skipIf(process.platform === 'win32')('a linked persona.yaml is backed up by its content', async () => {
  const here = installation({ 'a.json': '{}' })
  writeFileSync(join(here.cwd, 'dotfile.yaml'), 'name: Linked')
  symlinkSync(join(here.cwd, 'dotfile.yaml'), join(here.dataDir, 'persona.yaml'))
  const there = installation()
  await there.act('data.restore', { ...(await here.act('data.backup')), confirmed: true })
  expect(await there.contents()).toMatchObject({ 'persona.yaml': 'name: Linked' })
})

test('a backup waits for a write that is under way', async () => {
  const here = installation({ 'log.jsonl': 'half' })
  const path = join(here.dataDir, 'log.jsonl')
  const finish = Promise.withResolvers()
  const writing = withLock(path, () => finish.promise.then(() => writeFileSync(path, 'whole')))
  const backup = here.act('data.backup')
  setTimeout(finish.resolve, 50)
  await writing
  const there = installation()
  await there.act('data.restore', { ...(await backup), confirmed: true })
  expect(await there.contents()).toEqual({ 'log.jsonl': 'whole' })
})

test.for([
  ['an empty file', Buffer.alloc(0), /not a backup/],
  ['some other file', Buffer.from('{"name":"a card"}'), /not a backup/],
  ['some other archive', gzipSync('{"files":[]}'), /not a backup/],
  ['a download cut short', holding('a.json').subarray(0, -6), /damaged/],
  ['a backup with no files', holding(), /damaged/],
  ['contents that are not base64', forged({ files: [{ path: 'a', base64: '***' }] }), /damaged/],
  ['a newer format', forged({ version: 2 }), /newer version/],
  ['a path out of the folder', holding('a.json', '../outside'), /cannot hold/],
  ['an absolute path', holding('/outside'), /cannot hold/],
  ['a Windows path', holding('a\\..\\..\\outside'), /cannot hold/],
  ['a file that poses as a lock', holding('.persona.yaml.lock'), /cannot hold/],
  ['too many files', holding(...Array.from({ length: 5001 }, (_, index) => `f${index}`)), /at most/],
  ['a file where its own folder must be', holding('a', 'a/b', 'persona.yaml'), /nothing was changed/],
])('%s is refused, and nothing changes', async ([, bytes, message]) => {
  const before = { 'memory/memories.jsonl': 'kept', 'persona.yaml': 'name: Wren' }
  const here = installation(before)
  await expect(
    here.act('data.restore', { base64: bytes.toString('base64'), confirmed: true }),
  ).rejects.toThrow(message)
  expect(await here.contents()).toEqual(before)
})

test('what is past the limits is refused without being read whole', async () => {
  const here = installation({ 'big.bin': '' })
  truncateSync(join(here.dataDir, 'big.bin'), MAX_DATA_MB * MB + 1)
  await expect(here.act('data.backup')).rejects.toThrow(/Copy .* instead/)
  await expect(here.command('restore', 'data/big.bin')).rejects.toThrow(`at most ${MAX_BACKUP_MB} MB`)

  const swelling = Buffer.concat(Array(1000).fill(gzipSync(Buffer.alloc(MB))))
  await expect(here.act('data.restore', { base64: swelling.toString('base64') })).rejects.toThrow(/at most/)
})

test('the commands never overwrite a file, and restore only with --yes', async () => {
  const here = installation({ 'persona.yaml': 'name: Wren' })
  const persona = join(here.dataDir, 'persona.yaml')
  expect(await here.command('backup', '"my backup"')).toContain(join(here.cwd, 'my backup'))
  await expect(here.command('backup', 'my backup')).rejects.toThrow(/already exists/)
  writeFileSync(persona, 'name: Other')

  expect(await here.command('restore', 'my backup')).toContain('Add --yes')
  expect(readFileSync(persona, 'utf8')).toBe('name: Other')
  expect(await here.command('restore', 'my backup --yes')).toMatch(/^Restored/)
  expect(readFileSync(persona, 'utf8')).toBe('name: Wren')
})

test('a backup in the data folder outlives a restore, whatever its name, and is in no other backup', async () => {
  const here = installation({ 'persona.yaml': 'name: Wren' })
  await here.command('backup', 'data/monday')
  await here.command('backup', 'data/tuesday.dsh-backup')
  expect(await here.command('restore', 'data/tuesday.dsh-backup --yes')).toContain('(1 files)')
  expect(Object.keys(await here.contents())).toEqual(['monday', 'persona.yaml', 'tuesday.dsh-backup'])
})

test.skipIf(process.platform === 'win32')('files that a system leaves behind block no backup', async () => {
  const strays = { 'Icon\r': '', 'card.png:Zone.Identifier': '[ZoneTransfer]' }
  const here = installation({ 'persona.yaml': 'name: Wren', ...strays })
  expect(await here.act('data.summary')).toMatchObject({ files: 1, leftOut: Object.keys(strays) })
  const { base64 } = await here.act('data.backup')
  expect(await here.act('data.restore', { base64, confirmed: true })).toMatchObject({ files: 1 })
  expect(await here.contents()).toMatchObject(strays)
})

test('erasing needs a scope and --yes, and says what it cannot reach', async () => {
  const here = installation()
  await expect(here.command('erase', '--yes')).rejects.toThrow(/Usage/)
  expect(await here.command('erase', 'everything')).toContain('Add --yes')
  expect(here.erased).toEqual([])

  expect(await here.command('erase', 'workspace --yes')).toContain('session logs')
  await here.command('erase', 'everything --yes')
  expect(here.erased).toEqual([{ kind: 'workspace', workspace: '/project' }, { kind: 'everything' }])
})
