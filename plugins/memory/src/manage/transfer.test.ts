import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, it, onTestFinished } from 'vitest'
import { jsonlOf, NOW, textsOf } from '../../test/fixtures.ts'
import { MemoryFile } from '../store/memory-file.ts'
import { importMemories, isExport } from './transfer.ts'

function storeWith(content) {
  const folder = mkdtempSync(join(tmpdir(), 'memory-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const file = new MemoryFile(join(folder, 'memories.jsonl'))
  writeFileSync(file.path, content)
  return {
    take: (text) => importMemories({ file, state: { now: () => NOW } }, Buffer.from(text)),
    texts: async () => textsOf((await file.read()).current()),
  }
}

it('keeps both of two different memories that have one id, once', async () => {
  const store = storeWith(jsonlOf('Ours.'))
  const theirs = jsonlOf('Theirs.', { text: 'Theirs, revised.', supersedes: ['m0'] })
  expect(await store.take(theirs)).toMatchObject({ added: 2 })
  expect(await store.take(theirs)).toMatchObject({ added: 0 })
  expect(await store.texts()).toEqual(['Ours.', 'Theirs, revised.'])
})

it('does not revive the history of a memory that it knows under another id', async () => {
  const store = storeWith(jsonlOf({ id: 'here', text: 'Hates natto.' }))
  await store.take(jsonlOf('Loves natto.', { text: 'Hates natto.', supersedes: ['m0'] }))
  expect(await store.texts()).toEqual(['Hates natto.'])
})

it('masks secrets, takes the good lines and names the bad', async () => {
  const store = storeWith('')
  const { skipped } = await store.take('{"text":"キーはsk-0a1b2c3d4e5f60718293a4b5c6d7e8f9です"}\nnonsense\n')
  expect(skipped).toBe('line 2 (it is not valid JSON)')
  expect(await store.texts()).toEqual([expect.stringMatching(/^キーは(?!sk-0a).*です$/)])
  await expect(store.take('nonsense')).rejects.toThrow('holds no memories')
})

it('tells an export from a character card', () => {
  const card = { spec: 'chara_card_v2', data: { name: 'A', extensions: { text: 'x' } } }
  expect(isExport(Buffer.from(`\ufeff\r\n${jsonlOf('One.')}`))).toBe(true)
  for (const indent of [0, 2]) expect(isExport(Buffer.from(JSON.stringify(card, null, indent)))).toBe(false)
})
