import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import * as v from 'valibot'
import { describe, expect, it, onTestFinished } from 'vitest'
import {
  emptyFolder,
  openDocument,
  openLog,
  peekFolder,
  sweepStaged,
  tryLock,
  withLock,
  writeAtomic,
} from './index.ts'

const COUNTER = { version: 1, schema: v.object({ n: v.number() }), initial: { n: 0 } }
const NOTES = { version: 1, schema: v.object({ text: v.string() }), maxBytes: 1000 }
const increment = ({ n }) => ({ n: n + 1 })

function scratch(name, content?) {
  const folder = mkdtempSync(join(tmpdir(), 'store-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  if (content !== undefined) writeFileSync(join(folder, name), content)
  return join(folder, name)
}

function otherProcess(code) {
  const store = JSON.stringify(new URL('./index.ts', import.meta.url))
  const script = `import * as v from 'valibot'; import * as store from ${store}; ${code}`
  return spawn(process.execPath, ['--input-type=module', '-e', script], { cwd: import.meta.dirname })
}

describe('a document', () => {
  it.skipIf(process.platform === 'win32')('is private to its user', async () => {
    const path = join(scratch('folder'), 'a.json')
    await openDocument(path, COUNTER).update(increment)
    expect(statSync(path).mode & 0o777).toBe(0o600)
    expect(statSync(dirname(path)).mode & 0o777).toBe(0o700)
  })

  it('follows a hand edit, with a BOM and CRLF', async () => {
    const path = scratch('a.json')
    const document = openDocument(path, COUNTER)
    await document.update(increment)
    writeFileSync(path, '\ufeff{\r\n"version": 1,\r\n"n": 41}\r\n')
    expect(document.read()).toEqual({ n: 41 })
  })

  it.each([
    ['cut short', '{"version":1,"n', /JSON/],
    ['of the wrong shape', '{"version":1,"n":"x"}', /"n" must be a number/],
    ['from a newer version', '{"version":2,"n":1}', /newer version/],
    ['in UTF-16', Buffer.from('\ufeff{"version":1,"n":1}', 'utf16le'), /UTF-8/],
    ['over its limit', ' '.repeat(3_000_000), /limit of 2048 KB/],
  ])('that is %s is left untouched, and the last good value serves', async (_name, content, cause) => {
    const path = scratch('a.json', '{"version":1,"n":7}')
    const document = openDocument(path, COUNTER)
    document.read()
    writeFileSync(path, content)
    await expect(document.update(increment)).rejects.toThrow(cause)
    expect(document.read()).toEqual({ n: 7 })
    expect(document.problem()).toMatch(/^a\.json/)
    expect(readFileSync(path).equals(Buffer.from(content))).toBe(true)
  })

  it('is migrated one version at a time', () => {
    const migrations = { 1: ({ count }) => ({ total: count }), 2: ({ total }) => ({ n: total }) }
    const path = scratch('a.json', '{"version":1,"count":5}')
    expect(openDocument(path, { ...COUNTER, version: 3, migrations }).read()).toEqual({ n: 5 })
  })

  it('refuses a value that could not be read back', async () => {
    const document = openDocument(scratch('a.json'), COUNTER)
    await expect(document.update(() => ({ n: Number.NaN }))).rejects.toThrow()
    expect(await document.update(increment)).toEqual({ n: 1 })
  })

  it('loses no update among three processes', async () => {
    const path = scratch('a.json')
    const code = `
      const document = store.openDocument(${JSON.stringify(path)}, { version: 1, schema: v.any(), initial: { n: 0 } })
      for (let i = 0; i < 40; i++) await document.update(({ n }) => ({ n: n + 1 }))`
    await Promise.all([1, 2, 3].map(() => once(otherProcess(code), 'exit')))
    expect(openDocument(path, COUNTER).read()).toEqual({ n: 120 })
  }, 60_000)
})

describe('a lock', () => {
  it('is held against others, and freed when its process is killed', async () => {
    const path = scratch('a.json')
    const holder = otherProcess(`
      globalThis.release = await store.tryLock(${JSON.stringify(path)}); console.log('held'); setInterval(() => {}, 1000)`)
    await once(holder.stdout, 'data')
    expect(await tryLock(path)).toBeUndefined()
    holder.kill('SIGKILL')
    expect(await withLock(path, () => 'mine')).toBe('mine')
  }, 60_000)

  it('works after its file was garbled', async () => {
    const path = join(dirname(scratch('.a.json.lock', 'x'.repeat(5000))), 'a.json')
    expect(await withLock(path, () => 'mine')).toBe('mine')
  })
})

describe('a log', () => {
  it('keeps a bad line, names it, and loses no other', async () => {
    const path = scratch('a.jsonl', '{"version":1,"text":"a"}\r\n{"version":1,"te')
    const log = openLog(path, NOTES)
    await log.append({ text: 'b' })
    expect(log.read()).toEqual([{ text: 'a' }, { text: 'b' }])
    expect(log.problem()).toMatch(/a\.jsonl line 2/)
    await log.remove(({ text }) => text === 'a')
    expect(readFileSync(path, 'utf8')).toBe('{"version":1,"te\n{"version":1,"text":"b"}\n')
  })

  it('drops its oldest entries to stay within its size', async () => {
    const path = scratch('a.jsonl')
    const log = openLog(path, NOTES)
    for (let n = 0; n < 100; n++) await log.append({ text: `${n}` })
    expect(statSync(path).size).toBeLessThanOrEqual(1000)
    expect(log.read().length).toBeGreaterThan(20)
    expect(log.read().at(-1)).toEqual({ text: '99' })
  })
})

it('sweeps the copy that a crash left, and not a copy that the user made', async () => {
  const folder = dirname(scratch(`.a.json.${crypto.randomUUID()}.staged`, 'old'))
  writeFileSync(join(folder, 'a.json.1'), 'mine')
  await sweepStaged(folder)
  expect(readdirSync(folder).filter((name) => !name.endsWith('.lock'))).toEqual(['a.json.1'])
})

it('reads a folder from which a file is removed meanwhile', async () => {
  const folder = dirname(scratch('a.json', '{}'))
  writeFileSync(join(folder, 'b.json'), '{}')
  const reading = peekFolder(folder)
  rmSync(join(folder, 'a.json'))
  expect((await reading).get('b.json')?.toString()).toBe('{}')
})

it('empties a folder of everything but its locks', async () => {
  const folder = dirname(scratch('.index', 'disposable'))
  await writeAtomic(join(folder, 'deep', 'a.json'), '{}')
  await emptyFolder(folder)
  expect(readdirSync(folder, { recursive: true }).sort()).toEqual(['deep', join('deep', '.a.json.lock')])
})
