import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { start } from '@persona-core/testkit/harness'
import { expect, it } from 'vitest'
import { STORE } from './fixtures.ts'

const linesOf = (memories) => memories.map((memory) => `${JSON.stringify(memory)}\n`).join('')
const startWith = (memories, persona = 'name: Rin\n') =>
  start({ profile: 'web', layers: ['memory'], persona, files: { [STORE]: linesOf(memories) } })
const list = async (dsh, input) => (await dsh.action('memory.list', input)).result

it('keeps where a memory came from when it is edited or moved', async () => {
  const source = { how: 'distilled', session: 'session-abc', turn: 4 }
  await using dsh = await startWith([{ id: 'a', text: 'Likes green tea.', source }])
  const edit = { id: 'a', text: 'Likes green tea a lot.', kind: 'user', workspace: null, importance: 3 }
  const { memory } = (await dsh.action('memory.save', edit)).result
  expect(memory.source).toEqual({ ...source, edited: true })

  await (await dsh.session()).command(`/persona scope ${memory.id} here`)
  await dsh.restart()
  expect((await list(dsh, {})).memories).toMatchObject([
    { text: edit.text, source: { ...source, edited: true } },
  ])
})

it('carries two memories with the same text and different kinds through an export', async () => {
  await using dsh = await startWith(['user', 'self'].map((kind) => ({ id: kind, kind, text: 'Likes soba.' })))
  const session = await dsh.session()
  for (const line of ['export out.jsonl', 'wipe confirm', 'import out.jsonl'])
    await session.command(`/persona ${line}`)
  expect((await list(dsh, {})).memories.map(({ kind }) => kind).sort()).toEqual(['self', 'user'])
})

it('imports a JSON list of memories, and names the fault of a broken one', async () => {
  await using dsh = await startWith([])
  const session = await dsh.session()
  const json = JSON.stringify([{ text: 'Keeps bees.' }, { text: 'Rows on Sundays.' }], null, 2)
  writeFileSync(join(dsh.cwd, 'list.json'), `\uFEFF${json}`)
  writeFileSync(join(dsh.cwd, 'broken.json'), json.slice(0, -3))
  expect(await session.command('/persona import list.json')).toBe('Imported 2 memories.')
  expect((await session.tryCommand('/persona import broken.json')).text).toContain('not valid JSON')
})

it('finds all of what was just imported, and says when it stops counting', async () => {
  await using dsh = await startWith([])
  const shelves = Array.from({ length: 1500 }, (_, n) => ({
    text: `Shelf ${n} holds ${n < 150 ? 'teapots' : 'vases'}.`,
  }))
  await dsh.action('memory.upload', { base64: Buffer.from(linesOf(shelves)).toString('base64') })
  expect(await list(dsh, { query: 'teapots' })).toEqual({ total: 150, memories: expect.any(Array) })
  expect(await list(dsh, { query: 'vases' })).toMatchObject({ total: 200, capped: true })
  expect(await (await dsh.session()).command('/persona memories vases')).toContain('best 200')
})

it('answers in the persona’s language, the faults of the file included', async () => {
  await using dsh = await startWith([{ text: '' }], 'name: 凛\nlanguage: ja\n')
  const session = await dsh.session()
  expect(await session.command('/persona remind 明日 歯医者')).toMatch(
    /^覚えました: \w+ {2}\[リマインダー.*曜日/,
  )
  expect(await session.command('/persona doctor')).toContain('1 行目（text: 記憶には本文が必要です）')
})
