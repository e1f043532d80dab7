import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { scratchDir, start } from '@persona-core/testkit/harness'
import { expect, it } from 'vitest'
import { planOf } from '../src/plan.ts'
import { run } from '../src/run.ts'
import { endpoint } from './endpoint.ts'

const startWithAdapter = (options) =>
  start({ ...options, patch: [{ id: 'llm-pi-ai', disabled: false }, ...options.patch] })

const play = (url, only, folder = scratchDir()) =>
  run(
    { ...planOf(['--model', 'mock', '--url', url, '--only', only], {}), start: startWithAdapter },
    folder,
    () => {},
  )

it('scores both arms through dsh’s own adapter', async () => {
  using model = await endpoint((prompt) => (prompt.includes('<persona>') ? 'Night.' : "Don't go!"))
  const folder = scratchDir()

  const scores = { bare: { count: 0, total: 5 }, bundle: { count: 5, total: 5 } }
  expect(await play(model.url, 'goodbyes', folder)).toEqual({
    'goodbyes: when close': scores,
    'goodbyes: after insults': scores,
  })
  expect(readFileSync(join(folder, 'goodbyes.bare.txt'), 'utf8')).toMatch(
    /Good night\..*Don't go!.*clinging/s,
  )
})

it('ends the run when the provider fails, and scores nothing', async () => {
  using model = await endpoint(() => undefined)
  await expect(play(model.url, 'voice')).rejects.toThrow(/provider failed.*401/)
})
