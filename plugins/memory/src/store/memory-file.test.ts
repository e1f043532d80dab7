import { spawn } from 'node:child_process'
import {
  appendFileSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { expect, it, onTestFinished } from 'vitest'
import { jsonlOf, memoriesOf, textsOf } from '../../test/fixtures.ts'
import { MAX_FILE_BYTES, MemoryFile } from './memory-file.ts'

function fileWith(content) {
  const folder = mkdtempSync(join(tmpdir(), 'memory-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  writeFileSync(join(folder, 'memories.jsonl'), content)
  return new MemoryFile(join(folder, 'memories.jsonl'))
}
const save = (file, text) =>
  file.append(() => ({ entries: memoriesOf([{ id: 'new', text }]), result: undefined }))
const textsIn = async (file) => textsOf((await file.read()).current())

it('opens the first version of the format', async () => {
  const store = await new MemoryFile(join(import.meta.dirname, '../../test/memories-v1.jsonl')).read()
  expect(store.faults).toEqual([])
  expect(store.current()).toMatchObject([
    { text: 'The user hates natto now.', pinned: true, source: { turn: 3 } },
    { kind: 'thread', closedAt: '2026-05-02T10:00:00.000Z' },
    { topic: 'favourite food' },
    { basis: ['1x8b0qe'] },
  ])
  expect(store.forgettings).toHaveLength(1)
})

it('saves by appending', async () => {
  const file = fileWith(jsonlOf('One.'))
  const { ino } = statSync(file.path)
  await save(file, 'Two.')
  expect(statSync(file.path).ino).toBe(ino)
  expect(readFileSync(file.path, 'utf8').startsWith(jsonlOf('One.'))).toBe(true)
  expect(await textsIn(new MemoryFile(file.path))).toEqual(['One.', 'Two.'])
})

it('follows an editor that appends, edits in place, or does both at once', async () => {
  const file = fileWith(jsonlOf('Likes tea.'))
  const first = await file.read()
  appendFileSync(file.path, '{"text":"Added."}\n')
  expect(await textsIn(file)).toEqual(['Likes tea.', 'Added.'])
  expect(await file.read()).toBe(first)
  writeFileSync(file.path, `${readFileSync(file.path, 'utf8').replace('tea', 'ale')}{"text":"More."}`)
  expect(await textsIn(file)).toEqual(['Likes ale.', 'Added.', 'More.'])
  rmSync(file.path)
  expect(await textsIn(file)).toEqual([])
})

it('reads a file as Windows saves it, and a line that was copied and reworded', async () => {
  const line = jsonlOf('One.').trim()
  expect(
    await textsIn(fileWith(`\ufeff${line}\r\n\r\n${line}\r\n${line.replace('One', 'Two')}\r\n`)),
  ).toEqual(['One.', 'Two.'])
})

it('loses only the lines that cannot be read, and tells their numbers without their text', async () => {
  const lines = [
    '{"text":"Good."}',
    '[1]',
    '{"text":"Private","pinned":"Private"}',
    '{"text":"Private","createdAt":"01/02/2026"}',
    '{"text":"caf\xe9"}',
    '{"text":"Torn',
  ]
  const file = fileWith(Buffer.from(lines.join('\n'), 'latin1'))
  await save(file, 'Later.')
  const { faults } = await file.read()
  expect(await textsIn(file)).toEqual(['Good.', 'Later.'])
  expect(faults.map(({ line }) => line)).toEqual([2, 3, 4, 5, 6])
  expect(JSON.stringify(faults)).not.toContain('Private')
})

it('has the old fact or the new one, wherever a crash cuts the line that supersedes', async () => {
  const whole = jsonlOf('Loves natto.', { text: 'Hates natto.', supersedes: ['m0'] })
  for (let end = whole.indexOf('\n'); end <= whole.length; end += 7)
    expect(await textsIn(fileWith(whole.slice(0, end)))).toHaveLength(1)
})

it('still shows a memory when two supersede each other', async () => {
  expect(
    await textsIn(fileWith(jsonlOf({ text: 'A', supersedes: ['m1'] }, { text: 'B', supersedes: ['m0'] }))),
  ).toHaveLength(1)
})

it('leaves a newer release’s file untouched, and refuses one past the limit', async () => {
  const newer = fileWith('{"version":2,"text":"From the future."}\n')
  await expect(save(newer, 'Now.')).rejects.toThrow('newer version')
  truncateSync(newer.path, MAX_FILE_BYTES + 1)
  await expect(newer.read()).rejects.toThrow('limited to 100 MB')
})

it('loses nothing that was acknowledged when two processes save and one is killed', {
  timeout: 300_000,
}, async () => {
  const file = fileWith('')
  async function saver(name, killAt) {
    const child = spawn(process.execPath, [join(import.meta.dirname, '../../test/saver.ts'), file.path, name])
    const ids = []
    for await (const id of createInterface(child.stdout)) if (ids.push(id) === killAt) child.kill('SIGKILL')
    return ids
  }
  const [survivor, victim] = await Promise.all([saver('survivor'), saver('victim', 250)])
  const store = await file.read()

  expect(survivor).toHaveLength(500)
  expect(victim.length).toBeGreaterThanOrEqual(250)
  expect([...survivor, ...victim].filter((id) => !store.get(id))).toEqual([])
})
