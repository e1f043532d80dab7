import { readFileSync } from 'node:fs'
import { start, waitFor } from '@persona-core/testkit/harness'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { cue, setProbe, withProbe } from './probe.ts'

describe('/persona', () => {
  let dsh: Awaited<ReturnType<typeof start>>
  beforeAll(async () => {
    dsh = await start(withProbe)
  })
  afterAll(() => dsh.stop())

  it('gives its status in words and as JSON', async () => {
    const session = await dsh.session()
    expect(await session.command('/persona')).toMatch(
      /^Rin {{braces}} is on\.\nCloseness is at \d+%, and trust at \d+%\.\nLayers: probe$/,
    )
    expect(await session.status()).toMatchObject({
      layers: ['probe'],
      warnings: [],
      relationship: { stage: 0 },
      probe: {},
    })
  })

  it('previews exactly what the model then gets, and spends nothing', async () => {
    await setProbe(dsh, { cues: [cue('a', { standing: true })] })
    const session = await dsh.session()
    const preview = await session.command('/persona preview')
    expect(preview).toMatch(/about \d+ tokens\)\n\nPROBE main Rin/)
    const { cues } = await session.say('Fix it.')
    expect(cues).toContain('[a]')
    expect(preview).toContain(cues)
  })

  it('names the host, and confirms that the section reached the model', async () => {
    const session = await dsh.session()
    await session.say('Fix it.')
    expect(await session.command('/persona doctor')).toMatch(
      /^dsh 0\.\d+\.\d+.*\nLayers: probe\n.*reached the model.*No problems/s,
    )
  })

  it('answers a mistake with the help, and keeps what was typed out of the log', async () => {
    const session = await dsh.session()
    const { ok, text } = await session.tryCommand('/persona remembr my-private-words')
    expect(ok).toBe(false)
    expect(text).toContain('/persona off [workspace|everywhere]')
    expect(JSON.stringify(await session.events())).not.toContain('my-private-words')
  })
})

it('gives each layer’s sentence in the status, or else its plain fields', async () => {
  const joining = (layer) => `export const inject = ['personaState']
    export const apply = (ctx) => ctx.personaState.join(${layer})`
  await using dsh = await start({
    layers: [],
    plugins: {
      worded: joining(
        `{ name: 'worded', status: () => ({ pages: 3 }), describeStatus: () => 'She has three pages.' }`,
      ),
      bare: joining(`{ name: 'bare', status: () => ({ openPages: 3, locked: false, nested: {} }) }`),
    },
  })
  expect(await (await dsh.session()).command('/persona status')).toContain(
    '\nbare: open pages 3, locked no\nShe has three pages.\nLayers: bare, worded',
  )
})

it('runs a job in English, even when a command in Japanese set it off', async () => {
  const worker = `export const inject = ['personaState']
    export function apply(ctx) {
      const language = () => globalThis[Symbol.for('persona-core.language')].getStore()?.language ?? 'en'
      const ran = Promise.withResolvers()
      const state = ctx.personaState
      let lastTurn
      state.join({
        name: 'worker',
        settle: (turn) => void (lastTurn = turn),
        jobs: { 'worker.job': { run: async () => ran.resolve(language()) } },
        actions: [{
          name: 'worker.start',
          input: { '~run': (dataset) => ({ ...dataset, typed: true }) },
          run: () => state.enqueue('worker.job', lastTurn).then(() => ran.promise).then((job) => language() + ' ' + job),
          command: { name: 'work', summary: 'Work', format: String },
        }],
      })
    }`
  await using dsh = await start({ layers: [], persona: 'name: 凛\nlanguage: ja\n', plugins: { worker } })
  const session = await dsh.session()
  await session.say('直して')
  expect(await session.command('/persona work')).toBe('ja en')
})

it('warns in the terminal, once, of a dropped section and of another persona plugin', async () => {
  const soul = `
    export const inject = ['systemPrompt']
    export function apply(ctx) {
      ctx.systemPrompt.section({ name: 'whole', order: 1, text: 'The whole prompt.', complete: true })
    }`
  await using dsh = await start({ ...withProbe, plugins: { ...withProbe.plugins, soul } })
  const session = await dsh.session()
  await session.say('Fix a.')
  await waitFor(() => dsh.output.includes('Another persona'))
  const { request } = await session.say('Fix b.')
  expect((await session.status()).warnings).toEqual([
    expect.stringContaining('did not reach'),
    expect.stringContaining('row "soul"'),
  ])
  expect(dsh.output.match(/did not reach the model/g)).toHaveLength(1)
  expect(JSON.stringify(request)).not.toContain('did not reach')
})

it('runs the layer that the architecture page shows', async () => {
  const page = readFileSync(new URL('../../../docs/architecture.md', import.meta.url), 'utf8')
  const example = /```js\n(.*?)```/s.exec(page)[1]
  await using dsh = await start({ layers: [], plugins: { example }, now: new Date('2027-01-08T12:00:00Z') })
  const session = await dsh.session()
  const friday = await session.say('Ship it.', { timeZone: 'UTC' })
  expect(page).toContain(friday.cues.replace('</persona-notes>', ''))
  expect(friday.cues).toContain('[deploy]')
  await dsh.advance({ days: 1 })
  expect((await session.say('Ship it.', { timeZone: 'UTC' })).cues).toContain('No longer in force: [deploy]')
})
