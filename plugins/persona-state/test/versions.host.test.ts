import { resolve } from 'node:path'
import { type Dsh, keepsPrefix, promptOf, start, waitFor } from '@persona-core/testkit'
import { afterAll, beforeAll, expect, it } from 'vitest'

// What the service does differently on dsh 0.1 and 0.2, in code mode, where they differ most.

const RECORDER = `
export const inject = ['personaState']
export function apply(ctx) {
  const settled = []
  ctx.provide('settledTurns', settled)
  ctx.personaState.join({ name: 'recorder', settle: ({ toolCalls, usedTools }) => void settled.push({ toolCalls, usedTools }) })
  ctx.on('persona/compose', async (_, next) => [...(await next()), { layer: 'raw', order: 1, value: [{ key: 'raw', text: 'Raw.', priority: 50 }] }])
}`

let dsh: Dsh
beforeAll(async () => {
  dsh = await start({
    bundle: true,
    persona: 'name: Rinko\n',
    plugins: { recorder: RECORDER },
    env: { DSH_TOOLS_MODE: process.env.DSH_BIN ? 'ptc' : 'code' },
  })
})
afterAll(() => dsh.stop())

it('gives a turn the calls that its program made, and hears a raw listener', async () => {
  const code = 'await tools.glob({ pattern: "*.none" }); await tools.read({ file_path: "missing.txt" })'
  const program = { tools: [{ name: 'run_code', args: { code, description: 'Look' } }] }
  // dsh 0.2 runs the program with its own binary, and its sandbox hides all of /tmp but the workspace.
  const cwd = process.env.DSH_BIN ? resolve(process.env.DSH_BIN, '../..') : dsh.cwd
  const { cues } = await (await dsh.session({ cwd })).say('Look around.', { reply: [program, 'Done.'] })
  expect(cues).toContain('(raw) Raw.')
  expect(await waitFor(() => dsh.evaluate((ctx) => ctx.get('settledTurns')[0]))).toMatchObject({
    usedTools: true,
    toolCalls: [
      { name: 'glob', arguments: { pattern: '*.none' }, ok: true, nested: true },
      { name: 'read', ok: false, nested: true },
      { name: 'run_code', ok: false, nested: false, result: expect.stringContaining('missing.txt') },
    ],
  })
})

it('takes her section and her tools out of the model’s view when she is turned off, at one cache miss', async () => {
  const session = await dsh.session()
  expect(promptOf((await session.say('Hello')).request)).toMatch(/Rinko.*memory_recall/s)
  await session.command('/persona off')
  const { request } = await session.say('Hello again')
  expect(promptOf(request)).not.toContain('Rinko')
  expect(request.system).not.toContain('memory_recall')
  expect(keepsPrefix(request, (await session.say('And again')).request)).toBe(true)
})
