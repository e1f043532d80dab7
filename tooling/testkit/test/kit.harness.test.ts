import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { start } from '../src/harness.ts'
import { testDriver } from './driver-suite.ts'

describe('a host in the harness', () => testDriver(start, 'headless'))

const toolResult = ({ requests }) => requests[1].messages.findLast(({ role }) => role === 'tool').text

it('gives each host a clock, an environment, a folder and a terminal that are not the test’s', async () => {
  await using first = await start({ now: '2030-06-01', env: { WHO: 'first' } })
  await using second = await start({ now: '2040-06-01', env: { WHO: 'second' } })
  const lookLater = async () => {
    await new Promise((resolve) => setTimeout(resolve, 1))
    process.stderr.write(process.env.WHO)
    return [new Date().getFullYear(), process.env.DSH_HOME, process.cwd()]
  }

  expect(await Promise.all([first.evaluate(lookLater), second.evaluate(lookLater)])).toEqual([
    [2030, first.home, first.cwd],
    [2040, second.home, second.cwd],
  ])
  expect([first.output, second.output]).toEqual(['first', 'second'])
  const { reply } = await (await first.session()).say('Who?', { reply: () => process.env.WHO ?? 'The test.' })
  expect(reply).toBe('The test.')
})

it('loads a plugin object, and unloads it with its row', async () => {
  const seen = []
  const watcher = {
    apply(ctx) {
      seen.push('loaded')
      ctx.effect(() => () => seen.push('unloaded'))
    },
  }
  await using dsh = await start({ plugins: { watcher } })
  await dsh.setRow('watcher', { disabled: true })
  expect(seen).toEqual(['loaded', 'unloaded'])
})

it('runs dsh’s own file tools from code mode', async () => {
  await using dsh = await start({ env: { DSH_TOOLS_MODE: 'code' } })
  writeFileSync(join(dsh.cwd, 'note.txt'), 'plum')
  const args = { code: "return await tools.read({ file_path: 'note.txt' })", description: 'Read the note' }
  const turn = await (await dsh.session()).say('Read it.', {
    reply: [{ tools: [{ name: 'run_code', args }] }],
  })
  expect(toolResult(turn)).toContain('plum')
})

it('calls an action as the page does', async () => {
  await using dsh = await start({ layers: [], profile: 'web', persona: 'name: Rin\n' })
  expect(await dsh.action('status')).toMatchObject({ result: { name: 'Rin' } })
  expect(await dsh.action('no.such')).toEqual({ error: expect.any(String) })
})

it('has no provider but the scripted one, so that no call can leave the machine', async () => {
  await using dsh = await start()
  expect(
    await dsh.evaluate((ctx) =>
      ctx
        .get('llm')
        .listProviders()
        .map(({ id }) => id),
    ),
  ).toEqual(['scripted'])
})

it('refuses what it cannot give, by name', async () => {
  await expect(start({ layers: ['memroy'] })).rejects.toThrow('There is no layer memroy')
  await expect(start({ env: { TZ: 'Asia/Tokyo' } })).rejects.toThrow('cannot have a TZ of its own')
})
