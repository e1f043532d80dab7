import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { start, waitFor } from '@persona-core/testkit/harness'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { GENEROUS_DEADLINE_MS } from '../src/bundle.ts'
import { gardenPlugin } from '../src/compatibility/first-release-layer.ts'
import { publicSurface, SURFACES } from '../src/compatibility/surface.ts'

it('has removed nothing from the public surface of any release', async () => {
  const released = readdirSync(SURFACES).flatMap((file) =>
    readFileSync(join(SURFACES, file), 'utf8').trim().split(/\r?\n/),
  )
  const today = new Set(await publicSurface())
  expect(released).toContain('event persona/compose')
  expect(released.filter((line) => !today.has(line))).toEqual([])
})

describe('a layer written against release 0.1.0', () => {
  const seen = new Map()
  let dsh: Awaited<ReturnType<typeof start>>
  let session: Awaited<ReturnType<typeof dsh.session>>
  let turn: Awaited<ReturnType<typeof session.say>>

  beforeAll(async () => {
    dsh = await start({
      layers: [],
      profile: 'web',
      persona: 'name: Rin\nlanguage: en\n',
      config: { state: { deadlineMs: GENEROUS_DEADLINE_MS } },
      plugins: { garden: gardenPlugin(seen) },
      model: { background: '{"name": "fern"}' },
    })
    await waitFor(() => seen.has('warmUp'))
    session = await dsh.session()
    turn = await session.say('I bought a fern today.', { reply: 'Lovely.', timeZone: 'Asia/Tokyo' })
    await waitFor(async () => (await session.status()).garden.plants.length > 0)
  })
  afterAll(() => dsh?.stop())

  it('reaches the model with its section, its cue and the cue of its raw listener', () => {
    expect(turn.request.system).toContain('Rin keeps a garden (main).')
    expect(turn.cues).toContain('[garden] In bloom: "roses"')
    expect(turn.cues).toContain('(weeds) Mind the weeds.')
  })

  it('gets in each hook what it got then, with the earlier answers merged', () => {
    const message = {
      text: 'I bought a fern today.',
      prose: 'I bought a fern today.',
      first: true,
      steering: false,
    }
    const conversation = { id: session.id, workspace: dsh.cwd, confidential: false }
    expect(seen.get('perceive')).toMatchObject({
      session: conversation,
      message,
      distress: 'none',
      timeZone: 'Asia/Tokyo',
    })
    expect(seen.get('appraise').perception).toMatchObject({
      regard: 'kind',
      baseline: 0.25,
      familiarity: 'usual',
    })
    expect(seen.get('compose')).toMatchObject({
      appraisal: { coldness: 2, hold: false },
      held: {},
      compacted: false,
    })
    expect(seen.get('settle')).toMatchObject({
      reply: 'Lovely.',
      usedTools: false,
      completed: true,
      sent: expect.arrayContaining(['garden', 'weeds']),
    })
    expect(seen.get('persona/settle')).toContainEqual({
      layer: 'garden',
      order: 60,
      value: { closeness: 1, trust: 1 },
    })
  })

  it('runs its job on the past turn, and keeps the answer in its file', async () => {
    expect(seen.get('job')).toMatchObject([
      { said: ['I bought a fern today.'], reply: 'Lovely.', hold: false, data: { bed: 1 } },
    ])
    expect(JSON.parse(await dsh.read('garden.json'))).toEqual({ version: 1, plants: ['fern'] })
  })

  it('serves its command, its action, its importer, its trend and its note in doctor', async () => {
    expect(await session.command('/persona plant ivy')).toBe('Planted ivy by command.')
    expect(await dsh.action('garden.plant', { name: 'moss' })).toEqual({ result: 'moss by page' })
    expect(await dsh.action('import', { base64: btoa('seeds: poppy') })).toEqual({ result: 'Sown.' })
    expect((await dsh.action('trends')).result).toContainEqual(expect.objectContaining({ name: 'bloom' }))
    expect(await session.command('/persona doctor')).toMatch(/The garden is watered.*No problems/s)
  })

  it('answers a recall, and hears of an erasure', async () => {
    const query = { kind: 'interests', limit: 5, session: seen.get('perceive').session }
    const recalled = await dsh.evaluate((ctx, given) => ctx.get('personaState').recall(given), query)
    expect(recalled.map(({ id }) => id)).toEqual(['roses', 'tulips'])

    const erasure = { kind: 'memory', texts: ['fern'], turns: [] }
    await dsh.evaluate((ctx, given) => ctx.get('personaState').erase(given), erasure)
    expect(seen.get('erase')).toEqual(erasure)
  })
})
