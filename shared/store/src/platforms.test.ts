import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { rename } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { tryLock, writeAtomic } from './index.ts'

vi.mock('node:fs/promises', async (original) => {
  const actual = await original()
  return { ...actual, rename: vi.fn(actual.rename) }
})
vi.mock('node:timers/promises', () => ({ setTimeout: async () => {} }))

let folder = ''
let path = ''
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'platforms-'))
  path = join(folder, 'a.json')
  writeFileSync(path, 'old')
})
afterEach(() => {
  vi.restoreAllMocks()
  vi.mocked(rename).mockReset()
  rmSync(folder, { recursive: true })
})

const runOn = (platform) => vi.spyOn(process, 'platform', 'get').mockReturnValue(platform)
const inUse = Object.assign(new Error('in use'), { code: 'EPERM' })

it('replaces a file on Windows once its reader has let go', async () => {
  runOn('win32')
  vi.mocked(rename).mockRejectedValueOnce(inUse).mockRejectedValueOnce(inUse)
  await writeAtomic(path, 'new')
  expect(readFileSync(path, 'utf8')).toBe('new')
})

it.each([
  ['win32', 9],
  ['linux', 1],
])('gives up on %s after %i tries, and leaves the old file alone', async (platform, tries) => {
  runOn(platform)
  vi.mocked(rename).mockRejectedValue(inUse)
  await expect(writeAtomic(path, 'new')).rejects.toBe(inUse)
  expect(rename).toHaveBeenCalledTimes(tries)
  expect(readdirSync(folder)).toEqual(['a.json'])
  expect(readFileSync(path, 'utf8')).toBe('old')
})

it('holds back the warning that Node 22 gives for SQLite, and no other', async () => {
  const load = process.getBuiltinModule
  const emitWarning = vi.spyOn(process, 'emitWarning').mockImplementation(() => {})
  vi.spyOn(process, 'getBuiltinModule').mockImplementation((name) => {
    process.emitWarning(
      'SQLite is an experimental feature and might change at any time',
      'ExperimentalWarning',
    )
    process.emitWarning('Something else')
    return load(name)
  })
  const release = await tryLock(path)
  release()
  expect(emitWarning.mock.calls).toEqual([['Something else']])
  expect(process.emitWarning).toBe(emitWarning)
})
