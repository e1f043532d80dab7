import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { keepsPrefix, promptOf, scratchDir, start } from '@persona-core/testkit/harness'
import { afterAll, beforeAll, beforeEach, expect, it } from 'vitest'
import { cue, readProbe, setProbe, TOOL_STEP, withProbe } from './probe.ts'

let dsh: Awaited<ReturnType<typeof start>>
beforeAll(async () => {
  dsh = await start(withProbe)
})
beforeEach(() => setProbe(dsh, { cues: [], settled: [] }))
afterAll(() => dsh.stop())

const isOnIn = async (session) => promptOf((await session.say('Fix it.')).request).includes('PROBE')

it('withdraws standing cues once when off, then adds nothing and learns nothing', async () => {
  const session = await dsh.session()
  await session.say('Fix a.')
  await session.command('/persona off')
  const first = await session.say('Fix b.')
  expect(first.request.system).not.toContain('PROBE')
  expect(first.cues).toBe('<persona-notes>\nNo longer in force: [mode]\n</persona-notes>')
  expect((await session.say('Fix c.')).cues).toBe('')
  expect((await session.subagent('spawn', 'List the files.')).request.system).not.toContain('PROBE')
  expect(await isOnIn(await dsh.session())).toBe(true)

  await session.command('/persona on')
  expect((await session.say('Fix d.')).cues).toContain('[mode]')
  expect((await readProbe(dsh)).settled.flatMap(({ said }) => said)).toEqual(['Fix a.', 'Fix it.', 'Fix d.'])
})

it('stays off in a workspace, its subfolders and a session, across a restart', async () => {
  const cwd = scratchDir()
  mkdirSync(join(cwd, 'src'))
  await (await dsh.session({ cwd })).command('/persona off workspace')
  const quiet = await dsh.session()
  await quiet.command('/persona off')
  await quiet.say('Fix a.')
  await dsh.restart()
  expect(await isOnIn(await dsh.session({ cwd: join(cwd, 'src') }))).toBe(false)
  expect(await isOnIn(await dsh.resume(quiet.id))).toBe(false)
  expect(await isOnIn(await dsh.session())).toBe(true)
})

it('turns off everywhere, and on again from any session', async () => {
  await (await dsh.session()).command('/persona off everywhere')
  const other = await dsh.session({ cwd: scratchDir() })
  expect(await isOnIn(other)).toBe(false)
  expect(await other.status()).toMatchObject({ off: 'everywhere' })
  expect(await other.command('/persona on')).toBe('She is on again everywhere.')
  expect(await isOnIn(other)).toBe(true)
})

it('is off under DSH_PERSONA=off, and sends what bare dsh sends', async () => {
  await using off = await start({
    ...withProbe,
    layers: ['prompt', 'memory', 'settings'],
    env: { DSH_PERSONA: 'off' },
    cwd: dsh.cwd,
  })
  await using bare = await start({ cwd: dsh.cwd })
  const [ours, theirs] = await Promise.all(
    [off, bare].map(async (host) => (await host.session()).say('Fix it.')),
  )
  expect(ours.request.system).toBe(theirs.request.system)
  expect(ours.request.tools).toEqual(theirs.request.tools)
  expect(ours.cues).toBe('')
  expect((await readProbe(off)).settled).toEqual([])
})

it('is discreet in every tab at once, a running turn included, until the time is up', async () => {
  await setProbe(dsh, {
    cues: [cue('p', { personal: true, standing: true }), cue('fact', { standing: true })],
  })
  const [working, other] = [await dsh.session(), await dsh.session()]
  let step = 0
  dsh.model.conversation = async () => {
    if (++step > 1) return 'Done.'
    await other.command('/persona discreet 30m')
    return TOOL_STEP
  }
  const { requests } = await working.say('Fix the build.')
  expect(requests[1].messages.at(-1).text).toMatch(/\[discreet\].*No longer in force: \[p\]\n/s)
  expect(keepsPrefix(requests[0], requests[1])).toBe(true)
  const { cues } = await other.say('Fix the docs.')
  expect(cues).toContain('[fact]')
  expect(cues).not.toContain('[p]')

  await dsh.advance({ minutes: 31 })
  expect((await other.say('Fix more.')).cues).toMatch(/\[p\].*No longer in force: \[discreet\] \[private\]/s)
  expect((await readProbe(dsh)).settled.map(({ hold }) => hold)).toEqual([true, true, false])
  await dsh.advance({ days: -30 })
  expect(await other.status()).toMatchObject({ discreet: false })
})
