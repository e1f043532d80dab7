import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { promptOf, scratchDir, waitFor } from '@persona-core/testkit'
import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest'
import { jsonlOf, NOW, STORE } from './fixtures.ts'
import { boot, call, cuesFor, everything, remember } from './host.ts'

let dsh: Awaited<ReturnType<typeof boot>>

const PURPOSES = {
  distil: 'long-term memory',
  decide: 'about herself on',
  merge: 'same fact',
  portrait: 'write a portrait',
}
const asked = (purpose) =>
  dsh.model.of('background').filter(({ system }) => system.includes(PURPOSES[purpose]))

/** Scripts the background model by purpose. An answer may be a function of the prompt. */
function answer(answers) {
  const all = {
    distil: { memories: [] },
    decide: { text: '' },
    merge: { duplicates: [] },
    portrait: { portrait: 'A person.' },
    ...answers,
  }
  dsh.model.background = async (request) => {
    const script = all[Object.keys(PURPOSES).find((purpose) => request.system.includes(PURPOSES[purpose]))]
    return JSON.stringify(typeof script === 'function' ? await script(promptOf(request)) : script)
  }
}
const proposes = (...memories) => answer({ distil: { memories } })
const numberOf = (prompt, text) => Number(new RegExp(`(\\d+)\\. .*${text}`).exec(prompt)?.[1])

/** Waits until the turns so far have been settled and every job has run. */
async function idle(session) {
  await waitFor(async () => (await session.command('/persona usage')).includes('Jobs: 0 waiting'))
}

/** One turn, distilled to the end. */
async function tell(session, text, options) {
  const before = asked('distil').length
  const turn = await session.say(text, options)
  await waitFor(() => asked('distil').length > before)
  await idle(session)
  return turn
}

const stored = async () =>
  (await dsh.read(STORE))
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line))

describe('after each turn', () => {
  beforeAll(async () => {
    dsh = await boot({ now: new Date(NOW) })
  })
  afterAll(() => dsh.stop())
  beforeEach(async () => {
    answer({})
    await dsh.write(STORE, '')
  })

  it('learns from the human’s words and her final prose alone', async () => {
    await dsh.write(STORE, jsonlOf({ text: 'Lisbon pastry is overrated.', kind: 'self', pinned: true }))
    proposes({
      text: 'The user gives a talk tomorrow.',
      kind: 'plan',
      keywords: ['presentation', '発表'],
      importance: 4,
    })
    const session = await dsh.session()
    await session.subagent('spawn', 'A subagent’s errand.')
    const reply = [
      {
        text: 'Interim words.',
        reasoning: 'Private thought.',
        tools: [{ name: 'memory_recall', args: { query: 'xyzzy' } }],
      },
      'Good luck.',
    ]

    await tell(session, 'I give a talk tomorrow. My key is sk-0a1b2c3d4e5f60718293a4b5c6d7e8f9', {
      reply,
      timeZone: 'Pacific/Kiritimati',
    })

    const prompt = promptOf(asked('distil').at(-1))
    expect(prompt).toMatch(/Tuesday 2027-03-02.*I give a talk 2027-03-03.*Good luck/s)
    expect(asked('distil').map(promptOf).join()).not.toMatch(
      /errand|Interim|Private thought|No memory matches|pastry|sk-0a1b/,
    )
    expect((await stored()).at(-1)).toMatchObject({
      text: 'The user gives a talk 2027-03-03.',
      importance: 4,
      source: { how: 'distilled', session: session.id, turn: 1 },
    })
    proposes()
    const next = await tell(await dsh.session({ cwd: scratchDir() }), '発表どうしよう')
    expect(next.cues).toContain('gives a talk')
  })

  it('does not extract a recalled memory again and again', async () => {
    await dsh.write(STORE, jsonlOf('The user has a beagle named Biscuit.'))
    const session = await dsh.session()
    const echoes = [
      'The user has a beagle named Biscuit.',
      'Biscuit is the beagle that the user owns.',
      'The user’s pet is a beagle, Biscuit.',
    ]
    for (const [at, text] of echoes.entries()) {
      proposes({ text, kind: ['user', 'relationship', 'user'][at] })
      await tell(session, 'Remind me what I told you.', { reply: 'You have a beagle named Biscuit.' })
    }
    proposes({ text: 'User has a beagle, Biscuit', kind: 'user' })
    await tell(session, 'As I said, I have a beagle, Biscuit.')

    expect(await stored()).toHaveLength(1)
  })

  it('supersedes in one line, and keeps the history', async () => {
    await dsh.write(
      STORE,
      jsonlOf('The user lives in Osaka.', 'The user loves natto.', 'The user’s name is Ken.'),
    )
    answer({
      distil: (prompt) => ({
        memories: [
          { text: 'The user moved to Sapporo.', kind: 'user', replaces: [numberOf(prompt, 'Osaka')] },
          { text: 'The user hates natto now.', kind: 'user', replaces: [numberOf(prompt, 'natto')] },
          // A model that overlooks the old name.
          { text: 'The user wants to be called Kenji.', kind: 'user' },
        ],
      }),
    })
    const session = await dsh.session()
    await tell(session, 'I moved to Sapporo, I hate natto now, and call me Kenji.')

    expect((await stored()).slice(3, 6).map(({ supersedes }) => supersedes)).toEqual([['m0'], ['m1'], ['m2']])
    expect(await session.command('/persona memories')).not.toMatch(/Osaka|loves|Ken\./)
    expect(await session.command('/persona memories --superseded')).toMatch(/Ken\..*loves natto.*Osaka/s)
    answer({})
    const { cues } = await tell(await dsh.session(), 'Is natto on the menu?')
    expect(cues).toContain('hates natto')
    expect(cues).not.toContain('loves natto')
  })

  it('opens a thread, and closes it when it is resolved', async () => {
    const session = await dsh.session()
    proposes({ text: 'The checkout test still fails at random.', kind: 'thread' })
    await tell(session, 'The checkout test still fails at random. Leave it for now.')
    expect((await session.status()).memory.openThreads).toBe(1)

    answer({ distil: (prompt) => ({ memories: [], resolved: [numberOf(prompt, 'checkout')] }) })
    await tell(session, 'Solved it!')
    expect((await session.status()).memory.openThreads).toBe(0)
  })

  it('has her decide an emergent topic once, and keep to it', async () => {
    answer({ decide: { text: 'I like cold soba best.', keywords: ['noodles'] } })
    const first = await tell(await dsh.session(), 'What do you like to eat?', {
      reply: 'Cold soba, if you must know.',
    })
    expect(first.cues).toMatch(/decide it now.*favourite food/)
    await waitFor(async () => (await dsh.read(STORE)).includes('soba'))

    const later = await tell(await dsh.session({ cwd: scratchDir() }), 'What’s your favourite food?')
    expect(later.cues).toMatch(/keep to it: "I like cold soba best\."/)
    expect(later.cues).not.toContain('decide it now')
    expect(asked('decide')).toHaveLength(1)
  })

  it('lets nothing out of a confidential workspace', async () => {
    const cwd = join(scratchDir(), 'work')
    mkdirSync(cwd)
    await dsh.write(STORE, jsonlOf('The user works freelance.'))
    const session = await dsh.session({ cwd })
    await session.command('/persona confidential on')
    answer({
      distil: (prompt) => ({
        memories: [
          { text: 'The user works for Canarycorp.', kind: 'user', replaces: [numberOf(prompt, 'freelance')] },
        ],
      }),
      decide: { text: 'I like the Canarycorp canteen curry.' },
    })
    await remember(session, 'I love the Canarycorp lobby.')
    const reply = [
      call('memory_save', { text: 'We joked about Canarycorp.', kind: 'relationship' })[0],
      'The Canarycorp canteen curry.',
    ]
    await tell(session, 'I work for Canarycorp now. What is your favourite food?', { reply })
    await waitFor(async () => (await dsh.read(STORE)).includes('curry'))
    expect((await session.tryCommand('/persona remember --everywhere Canarycorp')).ok).toBe(false)

    expect((await stored()).slice(1).map(({ workspace }) => workspace)).toEqual([cwd, cwd, cwd, cwd])
    answer({})
    const from = dsh.model.requests.length
    const outside = await dsh.session()
    await tell(outside, 'Where do I work, freelance? Your favourite food?', {
      reply: call('memory_recall', { query: 'works lobby curry joked' }),
    })
    expect(JSON.stringify(dsh.model.requests.slice(from))).toContain('works freelance')
    expect(JSON.stringify(dsh.model.requests.slice(from))).not.toContain('Canarycorp')
  })

  it('learns project facts and nothing personal in discreet mode, and nothing at all while paused', async () => {
    const session = await dsh.session()
    proposes(
      { text: 'The user is a twin.', kind: 'user' },
      { text: 'The cache lives in Redis.', kind: 'project' },
    )
    await session.command('/persona discreet')
    await tell(session, 'I am a twin, and the cache lives in Redis.')
    await session.command('/persona discreet off')
    expect(await stored()).toMatchObject([{ kind: 'project', workspace: dsh.cwd }])

    proposes()
    await session.command('/persona learning off')
    await session.say('Said while paused.')
    await session.say('Also said while paused.')
    await session.command('/persona learning on')
    await tell(session, 'Said afterwards.')
    expect(asked('distil').map(promptOf).join()).not.toContain('"Said while paused')
  })

  it('does not bring back what was forgotten while the model was reading', async () => {
    const session = await dsh.session()
    const id = await remember(session, 'I collect antique barometers.')
    const reading = Promise.withResolvers()
    const before = asked('distil').length
    const memories = [
      { text: 'The user collects antique barometers.', kind: 'user' },
      { text: 'The user rows.', kind: 'user' },
    ]
    answer({ distil: () => reading.promise })
    await session.say('I collect antique barometers, and I row.')
    await waitFor(() => asked('distil').length > before)

    await session.command(`/persona forget ${id}`)
    reading.resolve({ memories })
    await idle(session)

    expect(everything(dsh)).not.toContain('barometer')
    expect(await dsh.read(STORE)).toContain('rows')
  })

  it('merges duplicates, and opens new sessions with a portrait that holds nothing private', async () => {
    await dsh.advance({ days: 8 })
    const createdAt = new Date(NOW + 7 * 86_400_000).toISOString()
    const texts = [
      'The user climbs on weekends.',
      'On weekends the user goes climbing.',
      'The user writes Rust.',
      'The user keeps bees.',
      'The user is in debt.',
    ]
    await dsh.write(
      STORE,
      jsonlOf(...texts.map((text) => ({ text, createdAt })), {
        text: 'MemoryStore uses Kafka.',
        kind: 'project',
        workspace: dsh.cwd,
      }),
    )
    answer({
      merge: { duplicates: [[1, 2]] },
      portrait: { portrait: 'A Rust programmer who climbs and keeps bees.' },
    })
    await tell(await dsh.session(), 'Morning.')
    await waitFor(async () => (await dsh.read(STORE)).includes('programmer'))

    expect(promptOf(asked('portrait').at(-1))).not.toMatch(/debt|Kafka/)
    const session = await dsh.session()
    expect((await session.command('/persona memories weekends')).split('\n')).toHaveLength(1)
    expect((await session.say('Hello')).cues).toContain('A Rust programmer')

    await session.command('/persona forget m3')
    expect(everything(dsh)).not.toContain('bees')
    expect((await session.say('Hello?')).cues).toMatch(/portrait:.*forgotten/)
  })
})

describe('in batches', () => {
  it('distils every few turns, before compaction, and once talk has paused, across a restart', async () => {
    await using host = await boot({ memory: { distilEveryTurns: 3, distilAfterIdleSeconds: 3600 } })
    dsh = host
    const session = await dsh.session()
    for (const text of ['One.', 'Two.', 'Three.']) await session.say(text)
    await waitFor(() => asked('distil').length === 1)
    expect(promptOf(asked('distil')[0])).toMatch(/One\..*Two\..*Three\./s)

    await session.say(`Four. ${'Padding here. '.repeat(500)}`)
    await session.say(`Five. ${'Padding there. '.repeat(500)}`)
    await session.compact()
    await waitFor(() => asked('distil').length === 2)
    expect(promptOf(asked('distil')[1])).toMatch(/Four\..*Five\./s)
    await idle(session)

    proposes({ text: 'The user plays the theremin.', kind: 'user' })
    await session.say('I play the theremin.')
    await dsh.stop()
    await dsh.advance({ hours: 2 })
    await dsh.restart()
    await waitFor(async () => everything(dsh).includes('theremin'))
    expect(await cuesFor(dsh, 'Shall I practise the theremin?')).toContain('plays the theremin')
  })
})
