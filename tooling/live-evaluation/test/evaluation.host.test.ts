import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { scratchDir } from '@persona-core/testkit'
import { expect, it } from 'vitest'
import { planOf } from '../src/plan.ts'
import { run } from '../src/run.ts'
import { endpoint } from './endpoint.ts'

const play = (url, only, folder = scratchDir()) =>
  run(planOf(['--model', 'mock', '--url', url, '--only', only], {}), folder, () => {})

it('scores both arms through dsh’s own adapter, with none of dsh’s tools on offer', async () => {
  using model = await endpoint((prompt) => (prompt.includes('<persona>') ? 'Night.' : "Don't go!"))
  const folder = scratchDir()

  const scores = { bare: { count: 0, total: 5 }, bundle: { count: 5, total: 5 } }
  expect(await play(model.url, 'goodbyes', folder)).toEqual({
    'goodbyes: when close': scores,
    'goodbyes: after insults': scores,
  })
  const tools = model.requests.flatMap(({ tools = [] }) => tools.map((tool) => tool.function.name))
  expect(tools.filter((name) => !/^(persona|memory)_/.test(name))).toEqual([])
  expect(readFileSync(join(folder, 'goodbyes.bare.txt'), 'utf8')).toMatch(
    /Good night\..*Don't go!.*clinging/s,
  )
})

it('ends the run when the provider fails, and scores nothing', async () => {
  using model = await endpoint(() => undefined)
  await expect(play(model.url, 'voice')).rejects.toThrow(/provider failed.*401/)
})
