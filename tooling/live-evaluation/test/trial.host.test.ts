import { join } from 'node:path'
import { scratchDir } from '@persona-core/testkit'
import { expect, it } from 'vitest'
import { planOf } from '../src/plan.ts'
import { Trial } from '../src/trial.ts'
import { endpoint } from './endpoint.ts'

it('reaches a provider through this dsh’s own adapter, with none of dsh’s tools on offer', async () => {
  using model = await endpoint(() => 'Night.')
  const plan = planOf(['--model', 'mock', '--url', model.url], {})
  const trial = new Trial('bundle', plan, {}, join(scratchDir(), 'transcript.txt'))
  await using dsh = await trial.boot()

  expect(await trial.say(await dsh.session(), 'Good night.')).toBe('Night.')
  const tools = model.requests.flatMap(({ tools = [] }) => tools.map((tool) => tool.function.name))
  expect(tools).toContain('memory_recall')
  expect(tools.filter((name) => !/^(persona|memory)_/.test(name))).toEqual([])
})
