import { mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, it, vi } from 'vitest'
import { createRespelling } from './spelling.ts'

const root = realpathSync(mkdtempSync(join(tmpdir(), 'spelling-')))
const at = (path) => join(root, path)
for (const name of ['Work', 'work', 'WORK~1']) mkdirSync(at(`${name}/src`), { recursive: true })
// The three folders stand for one, as they would on Windows.
vi.spyOn(realpathSync, 'native').mockImplementation((path) => path.replace(/work(~1)?/i, 'Work'))
afterAll(() => {
  vi.restoreAllMocks()
  rmSync(root, { recursive: true })
})

it('spells a new folder as the system does, however it was typed', () => {
  const respell = createRespelling(() => [])
  expect(['work', 'WORK~1'].map(at).map(respell)).toEqual([at('Work'), at('Work')])
})

it('keeps the spelling under which a folder is stored, for its subfolders too', () => {
  const respell = createRespelling(() => [at('work')])
  expect(['Work', 'WORK~1/src'].map(at).map(respell)).toEqual([at('work'), at('work/src')])
})

it('leaves each of two stored spellings its own data', () => {
  const stored = ['work', 'WORK~1'].map(at)
  expect(stored.map(createRespelling(() => stored))).toEqual(stored)
})
