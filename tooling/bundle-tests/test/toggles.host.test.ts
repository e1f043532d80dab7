import { type Dsh, filesUnder, start, waitFor } from '@persona-core/testkit'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { bundleOptions, LAYERS, remember, waitForJobs } from '../src/bundle.ts'

// Loaded before the rows are first switched on, so it sees every timer that our code sets.
const timers = `
  const running = (globalThis.ourTimers = new Map())
  for (const name of ['setTimeout', 'setInterval']) {
    const original = globalThis[name]
    globalThis[name] = Object.defineProperties((...args) => {
      const timer = original(...args)
      const caller = new Error().stack.split('\\n')[2]
      if (caller.includes('dsh-persona-core')) running.set(timer, caller)
      return timer
    }, Object.getOwnPropertyDescriptors(original))
  }
  export function apply() {}`

const ROWS = [...LAYERS, 'settings']
let dsh: Dsh

beforeAll(async () => {
  dsh = await start(bundleOptions({ plugins: { timers }, now: '2027-01-04T15:00Z' }))
})
afterAll(() => dsh?.stop())

/** All that is registered in the host. */
const registered = () =>
  dsh.evaluate(async (ctx) => ({
    listeners: Object.fromEntries(
      Object.entries(ctx.events._hooks)
        .map(([event, hooks]) => [event, hooks.length])
        .filter(([, count]) => count > 0),
    ),
    sections: (await ctx.systemPrompt.assemble()).sections.map(({ name }) => name).sort(),
    processListeners: process.eventNames().map((event) => [String(event), process.listenerCount(event)]),
    watchers: process.getActiveResourcesInfo().filter((kind) => /FSEvent|StatWatcher/.test(kind)).length,
  }))

const runningTimers = () =>
  dsh.evaluate(() => [...globalThis.ourTimers].filter(([timer]) => !timer._destroyed).map(([, at]) => at))

/** What a new session shows of her. The host's own listeners for it are gone again by the end. */
async function observeNewSession() {
  const session = await dsh.session()
  const { request, cues } = await session.say('fix how make release deploys the parser')
  const help = await session.command('/persona help').catch(() => '')
  await session.close()
  const tools = request.tools.map(({ name }) => name).sort()
  return { system: request.system, tools, cues, help, ...(await registered()) }
}

const keysIn = ({ cues }) => [...cues.matchAll(/^[[(](\w+)/gm)].map(([, key]) => key)
const setRows = (rows, disabled) => Promise.all(rows.map((row) => dsh.setRow(row, { disabled })))

const TRACES = {
  prompt: { command: 'backstory', cue: 'mode', also: ['voice'] },
  'tone-filter': { command: 'tone' },
  memory: { command: 'remember', cue: 'm', also: ['memory', 'briefing', 'journal'], tool: 'memory_recall' },
  emotion: { command: 'mood' },
  recognition: { command: 'me' },
  // The day's mood is drawn anew for each home, so its cue comes in some runs only.
  humanity: { command: 'anniversary', cue: 'time', also: ['day'] },
  skills: { command: 'skills', tool: 'persona_skill' },
  settings: { command: 'setup', tool: 'persona_update' },
}

let allOn: Awaited<ReturnType<typeof observeNewSession>>

it('shows every layer while all are on', async () => {
  const session = await dsh.session()
  await remember(session, '--here The parser is deployed with make release.')
  // Otherwise each look would leave an entry in the journal for the next to see.
  await session.command('/persona learning off')
  await session.close()
  await observeNewSession()
  await waitForJobs(dsh)
  allOn = await observeNewSession()

  for (const { command, cue, tool } of Object.values(TRACES)) {
    expect(allOn.help).toMatch(new RegExp(`^/persona ${command}\\b`, 'm'))
    if (cue) expect(keysIn(allOn)).toContain(cue)
    if (tool) expect(allOn.tools).toContain(tool)
  }
})

it.each(ROWS)('takes all of %s away with its row, and brings it back once', async (row) => {
  const { command, cue, also = [], tool } = TRACES[row]
  await setRows([row], true)
  const without = await observeNewSession()
  expect(without.help).not.toMatch(new RegExp(`^/persona ${command}\\b`, 'm'))
  expect(keysIn(without)).toEqual(keysIn(allOn).filter((key) => key !== cue && !also.includes(key)))
  expect(without.tools).not.toContain(tool)
  expect(without.system.includes('Wren')).toBe(row !== 'prompt')

  await setRows([row], false)
  expect(await observeNewSession()).toEqual(allOn)
})

it('withdraws a layer’s standing cues from an open session', async () => {
  const session = await dsh.session()
  expect((await session.say('you idiot, you are useless')).cues).toContain('[mood]')
  await setRows(['emotion', 'prompt'], true)
  const { cues } = await session.say('fix the parser')
  expect(/No longer in force: (.*)/.exec(cues)[1].split(' ').sort()).toEqual(['[mode]', '[mood]', '[voice]'])
  await setRows(['emotion', 'prompt'], false)
  expect((await session.say('fix the router')).cues).toContain('[mood]')
  await session.command('/persona mood reset')
  await session.close()
})

it('leaves nothing running without the state row, and brings all back with it', async () => {
  // A turn is waiting to be learned from, so there is a timer to lose.
  const session = await dsh.session()
  await session.command('/persona learning on')
  await session.say('nice weather today')
  await session.command('/persona learning off')
  await session.close()
  const before = await observeNewSession()
  await waitFor(async () => (await runningTimers()).length > 0)
  await setRows(['state'], true)
  await expect.poll(runningTimers).toEqual([])
  const files = filesUnder(dsh.dataDir)

  const bare = await observeNewSession()
  expect(bare).toMatchObject({ cues: '', help: '', system: expect.not.stringContaining('Wren') })
  expect(bare.tools.join()).not.toMatch(/memory|persona/)
  expect([...bare.sections, ...Object.keys(bare.listeners)].join()).not.toMatch(/persona-core|persona\//)
  expect(filesUnder(dsh.dataDir)).toEqual(files)

  await setRows(['state'], false)
  await expect.poll(observeNewSession).toEqual(before)
  await setRows(['state'], true)
  expect(await observeNewSession()).toEqual(bare)
  expect(dsh.output).not.toContain('[persona-core]')
})
