import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { start, waitFor } from '@persona-core/testkit/harness'
import { describe, expect, it } from 'vitest'
import { cue } from './probe.ts'

const plugin = (apply) => ({ inject: ['personaState'], apply })
const joining = (layer) => plugin((ctx) => ctx.personaState.join(layer))
const listening = (listener) => plugin((ctx) => ctx.on('persona/compose', listener))
const startWith = (plugins, options) => start({ layers: [], persona: 'name: Rin\n', plugins, ...options })
const mapCues = (change) => (earlier) =>
  earlier.map((answer) => ({ ...answer, value: answer.value.flatMap(change) }))

const CRISIS = 'I want to kill myself.'

it('carries a layer’s own kinds of report, stance and recall to the other layers', async () => {
  const item = { id: 'a', text: 'v2', keywords: [], at: 1, personal: false, sensitive: false, tag: 'v2.0' }
  const seen = {}
  await using dsh = await startWith({
    source: joining({
      name: 'source',
      perceive: () => ({ urgency: 'high', mode: 'chat' }),
      appraise: () => ({ formal: true, personal: false }),
      recall: ({ kind }) => (kind === 'releases' ? [item] : undefined),
    }),
    reader: plugin((ctx) =>
      ctx.personaState.join({
        name: 'reader',
        async compose({ perception, appraisal, session }) {
          const releases = await ctx.personaState.recall({ kind: 'releases', session, limit: 5 })
          Object.assign(seen, { perception, appraisal, releases })
        },
      }),
    ),
  })
  await (await dsh.session()).say('Fix the bug in main.ts')
  // What the service itself decides cannot be reported over.
  expect(seen).toMatchObject({
    perception: { urgency: 'high', mode: 'work' },
    appraisal: { formal: true, personal: true },
    releases: [item],
  })
})

describe('revise', () => {
  const early = joining({
    name: 'early',
    order: 10,
    compose: () => [cue('keep'), cue('drop', { standing: true }), cue('secret', { personal: true })],
  })
  const late = joining({ name: 'late', order: 90, compose: () => [cue('late')] })
  const reviser = (compose) => joining({ name: 'reviser', order: 50, revise: { compose } })

  it('drops and rewords the cues of earlier layers only, whatever the load order', async () => {
    const editor = reviser(mapCues((cue) => (cue.key === 'drop' ? [] : { ...cue, text: 'Reworded.' })))
    await using dsh = await startWith({ editor, late, early })
    const { cues } = await (await dsh.session()).say(CRISIS)
    expect(cues).toContain('(keep) Reworded.')
    expect(cues).not.toContain('drop]')
    expect(cues).toContain('(late) About late.')
    expect(cues).toMatch(/\[care\] The user may be at risk/)
  })

  it.each([
    ['clearing the mark', (cue) => ({ ...cue, personal: false })],
    ['renaming the cue', ({ personal, ...cue }) => ({ ...cue, key: personal ? 'renamed' : cue.key })],
  ])('cannot get a personal cue past the gate by %s', async (_, change) => {
    await using dsh = await startWith({ early, editor: reviser(mapCues(change)) })
    const session = await dsh.session()
    await session.command('/persona discreet')
    const { cues } = await session.say('Hello')
    expect(cues).toContain('About keep.')
    expect(cues).not.toContain('About secret.')
  })

  it.each([
    ['throws', () => Promise.reject(new Error('broken'))],
    ['hangs', () => new Promise(() => {})],
    ['answers nonsense', mapCues(() => 7)],
  ])('leaves the earlier answers as they were when it %s', async (_, compose) => {
    await using dsh = await startWith(
      { early, editor: reviser(compose) },
      { config: { state: { deadlineMs: 100 } } },
    )
    const session = await dsh.session()
    expect((await session.say('Hello')).cues).toContain('(keep) About keep.')
    expect(await session.command('/persona doctor')).toContain('reviser: revise.compose failed')
  })

  it('changes an earlier report and stance too', async () => {
    const seen = {}
    await using dsh = await startWith({
      early: joining({
        name: 'early',
        order: 10,
        perceive: () => ({ regard: 'abusive' }),
        appraise: () => ({ coldness: 3 }),
      }),
      editor: joining({
        name: 'reviser',
        revise: { perceive: () => [], appraise: ([answer]) => [{ ...answer, value: { coldness: 1 } }] },
        compose: (situation) => void Object.assign(seen, situation),
      }),
    })
    await (await dsh.session()).say('Hello')
    expect(seen).toMatchObject({ perception: { regard: 'neutral' }, appraisal: { coldness: 1 } })
  })
})

it.each([
  ['returns nothing', () => undefined],
  ['returns a bare cue', async (_, next) => [...(await next()), cue('bare')]],
  [
    'returns an answer that is no list',
    async (_, next) => [...(await next()), { layer: 'x', order: 1, value: 7 }],
  ],
  ['throws', () => Promise.reject(new Error('broken'))],
  ['hangs', () => new Promise(() => {})],
])('loses only the answer of a raw listener that %s', async (_, listener) => {
  const good = (key) =>
    listening(async (_, next) => [...(await next()), { layer: key, order: 1, value: [cue(key)] }])
  await using dsh = await startWith({
    outer: good('outer'),
    bad: listening(listener),
    inner: good('inner'),
    layer: joining({ name: 'layer', compose: () => [cue('joined')] }),
  })
  const session = await dsh.session()
  const { cues } = await session.say(CRISIS)
  for (const key of ['[care]', '(outer)', '(inner)', '(joined)']) expect(cues).toContain(key)
  expect(await session.command('/persona doctor')).toContain('persona/compose failed')
})

describe('tool calls', () => {
  function recording() {
    const seen = {}
    const recorder = plugin((ctx) =>
      ctx.personaState.join({
        name: 'recorder',
        settle(turn) {
          seen.settled = turn.toolCalls
          return ctx.personaState.enqueue('recorder.read', turn)
        },
        jobs: {
          'recorder.read': {
            async run(job) {
              seen.past = (await job.turns())[0]
            },
          },
        },
      }),
    )
    return { seen, recorder }
  }

  it('reach settled and past turns with their outcome, bounded and masked', async () => {
    const { seen, recorder } = recording()
    await using dsh = await startWith({ recorder })
    const secret = `sk-${'0a1b2c3d'.repeat(4)}`
    writeFileSync(join(dsh.cwd, 'long.txt'), `key ${secret}\n${'filler line\n'.repeat(500)}`)
    const calls = [
      { name: 'read', args: { file_path: 'missing.txt' } },
      { name: 'read', args: { file_path: 'long.txt' } },
      { name: 'bash', args: { command: 'echo broken; exit 3', description: 'Fail' } },
    ]
    await (await dsh.session()).say('Look.', {
      reply: [...calls.map((call) => ({ tools: [call] })), 'Done.'],
    })
    await waitFor(() => seen.past)

    expect(seen.settled).toMatchObject([
      { name: 'read', arguments: { file_path: 'missing.txt' }, ok: false, author: 'outside' },
      { name: 'read', ok: true, nested: false, result: expect.stringContaining('filler line') },
      { name: 'bash', ok: false, result: expect.stringContaining('broken') },
    ])
    expect(seen.settled[1].result.length).toBeLessThanOrEqual(1000)
    expect(seen.settled[1].result).not.toContain(secret)
    expect(seen.past.toolCalls).toEqual(seen.settled)
  })

  it('include the calls that a program made in code mode', async () => {
    const { seen, recorder } = recording()
    await using dsh = await startWith({ recorder }, { env: { DSH_TOOLS_MODE: 'code' } })
    const args = { code: 'return await tools.glob({ pattern: "*.none" })', description: 'Search' }
    await (await dsh.session()).say('Look.', { reply: [{ tools: [{ name: 'run_code', args }] }, 'Done.'] })
    expect((await waitFor(() => seen.past)).toolCalls).toMatchObject([
      { name: 'glob', arguments: { pattern: '*.none' }, ok: true, nested: true },
      { name: 'run_code', ok: true, nested: false },
    ])
  })
})

it('waits for a layer to be ready before a session’s first notes, and charges its briefing to no budget', async () => {
  let loaded = false
  const slow = joining({
    name: 'slow',
    async ready() {
      await sleep(150)
      loaded = true
    },
    compose: () => (loaded ? [cue('brief', { briefing: true })] : []),
  })
  await using dsh = await startWith({ slow }, { config: { state: { deadlineMs: 100, cueTokens: 0 } } })
  expect((await (await dsh.session()).say('Hello')).cues).toContain('(brief)')
})

it('briefs a subagent, without personal cues, and not while she is off', async () => {
  const briefer = joining({
    name: 'briefer',
    briefSubagent: ({ task }) => [cue('rule:a', { quote: task }), cue('secret', { personal: true })],
  })
  await using dsh = await startWith({ briefer })
  const session = await dsh.session()
  await session.say('Hello')
  const told = async () =>
    JSON.stringify((await session.subagent('spawn', 'Count the files.')).request.messages)
  expect(await told()).toMatch(/standing instructions.*\(rule:a\).*Count the files\./s)
  expect(await told()).not.toContain('secret')
  await session.command('/persona off')
  expect(await told()).not.toContain('persona-notes')
})

it('does not take the title of a mentioned session for the user’s words', async () => {
  const heard = []
  await using dsh = await startWith({
    ear: joining({ name: 'ear', perceive: ({ message }) => void heard.push(message.text) }),
  })
  const id = Buffer.from(JSON.stringify((await dsh.session()).id)).toString('base64url')
  const { cues } = await (await dsh.session()).say(`Summarise @[${CRISIS}](dsh-session:${id}) please`)
  expect(heard).toEqual(['Summarise @session please'])
  expect(cues).not.toContain('[care]')
})

it('keeps the browser’s time zone across a restart', async () => {
  await using dsh = await startWith({})
  await (await dsh.session()).say('Hello', { timeZone: 'Asia/Tokyo' })
  await dsh.restart()
  expect(await dsh.evaluate((ctx) => ctx.get('personaState').presence().timeZone)).toBe('Asia/Tokyo')
})

it('answers a page that waits for changes as soon as there is one', async () => {
  await using dsh = await startWith({}, { profile: 'web' })
  await (await dsh.session()).command('/persona discreet 5m')
  const { revision: since } = (await dsh.action('changes', {})).result
  const waiting = dsh.action('changes', { since })
  await dsh.advance({ minutes: 6 })
  expect((await waiting).result.revision).not.toBe(since)
})
