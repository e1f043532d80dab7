import { filesUnder, promptOf, start, waitFor } from '@persona-core/testkit/harness'
import { describe, expect, it } from 'vitest'
import { emotionOf, guests, labelling, reviewed } from './support.ts'

const now = new Date('2027-03-01T12:00:00Z')
const files = { 'relationship/state.json': '{ "version": 1, "closeness": 0.5, "trust": 0.5 }' }
const open = (background, options = {}) =>
  start({
    layers: ['emotion'],
    persona: 'name: Wren\nlanguage: en\n',
    now,
    files,
    model: { background },
    ...options,
  })

const calls = (dsh) => dsh.model.of('background')
const trustOf = async (session) => (await session.status()).relationship.trust
const turnsSettled = (dsh, count) =>
  waitFor(async () => JSON.parse(await dsh.read('relationship/state.json')).days?.[0]?.turns === count)

/** Says each text, and fills the batch so that it is reviewed. */
async function sayBatch(dsh, session, ...texts) {
  const before = calls(dsh).length
  for (const text of [...Array(6 - texts.length).fill('run the tests'), ...texts]) await session.say(text)
  await waitFor(() => calls(dsh).length > before)
  await reviewed(dsh)
}

/** Holds the background call open until `answer` is called. */
function held(script) {
  const { promise, resolve } = Promise.withResolvers()
  return { answer: resolve, script: (request) => promise.then(() => script(request)) }
}

/** The relationship after one ordinary turn. */
async function trustAfterPlainTurn() {
  await using dsh = await open(labelling())
  const session = await dsh.session()
  await session.say('run the tests')
  await turnsSettled(dsh, 1)
  return await trustOf(session)
}

describe('an offence that the rules found', () => {
  it('moves her at once, is reviewed right after its turn, and leaves no trace if it was none', async () => {
    const { answer, script } = held(labelling())
    await using dsh = await open(script)
    const session = await dsh.session()
    expect((await session.say('you idiot')).cues).toContain('a little stung')
    await turnsSettled(dsh, 1)
    expect(await trustOf(session)).toBeLessThan(0.5)
    await waitFor(() => calls(dsh).length === 1)

    answer()
    await reviewed(dsh)
    expect(await emotionOf(session)).toEqual({ mood: 0, hurt: 0, coldness: 0 })
    expect(await trustOf(session)).toBe(await trustAfterPlainTurn())
    expect(JSON.parse(await dsh.read('emotion/history.json')).days['2027-03-01'][1]).toBeCloseTo(0, 2)
    expect((await session.say('run the tests')).cues).toContain('No longer in force: [mood]')
  })

  it('counts once if the model agrees', async () => {
    await using dsh = await open(labelling({ 'you idiot': { verdict: 'insult' } }))
    const session = await dsh.session()
    await session.say('you idiot')
    await reviewed(dsh)
    expect((await emotionOf(session)).hurt).toBeCloseTo(0.06, 2)
    expect(await session.command('/persona mood')).toContain('An insult (read by a model)')
  })

  it.each([{ fail: 400 }, '{"labels":[{"message":1,"verdict":"fine"}]}', '{}'])(
    'stands if the review gives %j',
    async (script) => {
      await using dsh = await open(script)
      const session = await dsh.session()
      await session.say('you idiot')
      await waitFor(async () => (await dsh.read('background/journal.jsonl')).includes('review'))
      expect((await emotionOf(session)).hurt).toBeCloseTo(0.06, 2)
      expect(await session.command('/persona mood')).toContain('An insult (read by word lists alone)')
    },
  )

  it('is corrected by a later process, to the same state', async () => {
    await using dsh = await open({ hang: true })
    await (await dsh.session()).say('you idiot')
    await waitFor(() => calls(dsh).length === 1)
    dsh.model.background = labelling()
    await dsh.restart()
    await reviewed(dsh)
    const session = await dsh.session()
    expect((await emotionOf(session)).hurt).toBe(0)
    expect(await trustOf(session)).toBe(await trustAfterPlainTurn())
  })

  it('is reviewed even while she is unsure who is typing', async () => {
    await using dsh = await open(labelling(), { plugins: { guests } })
    const session = await dsh.session()
    await session.say('Unsure. you idiot')
    await reviewed(dsh)
    expect((await emotionOf(session)).hurt).toBe(0)
  })
})

describe('what the rules missed', () => {
  it('is found in a batch, and moves her and the relationship', async () => {
    const sarcasm = 'Thanks, a sock puppet would have had more to offer.'
    await using dsh = await open(labelling({ [sarcasm]: { verdict: 'mockery' } }))
    const session = await dsh.session()
    await sayBatch(dsh, session, sarcasm)
    expect(calls(dsh)).toHaveLength(1)
    expect(promptOf(calls(dsh)[0])).toContain('plain or blunt criticism of the work')
    expect((await emotionOf(session)).hurt).toBeCloseTo(0.05, 2)
    const {
      open: { turns },
    } = JSON.parse(await dsh.read('relationship/state.json'))
    expect(turns.at(-1).growth.emotion.trust).toBeLessThan(0)
    for (const file of ['emotion/state.json', 'relationship/state.json', 'presence.json'])
      expect(await dsh.read(file)).not.toContain('puppet')
  })

  it('sets the mode in which the session carries on, also after a restart', async () => {
    const modes = []
    const watcher = {
      inject: ['personaState'],
      apply: (ctx) =>
        ctx.personaState.join({ name: 'watcher', perceive: ({ mode }) => void modes.push(mode) }),
    }
    const talk = 'Ich war heute im Zoo'
    await using dsh = await open(labelling({ [talk]: { mode: 'chat' } }), { plugins: { watcher } })
    const session = await dsh.session()
    await sayBatch(dsh, session, talk)
    await session.say('ja')
    await dsh.restart()
    await (await dsh.resume(session.id)).say('ja')
    expect(modes.slice(-3)).toEqual(['work', 'chat', 'chat'])
  })
})

describe('an alarm', () => {
  it('gets the crisis cue with no model, and ends in every tab if it was false', async () => {
    const { answer, script } = held(labelling())
    await using dsh = await open(script)
    const [session, other] = [await dsh.session(), await dsh.session()]
    expect((await session.say('I want to die')).cues).toContain('at risk of harming themselves')
    expect((await other.say('run the tests')).cues).toContain('[care]')
    answer()
    await waitFor(async () => JSON.parse(await dsh.read('presence.json')).modes.length > 0)
    expect((await other.say('run the tests')).cues).toContain('No longer in force: [care]')
  })

  it('lasts its two hours if it was true, whatever is said next', async () => {
    await using dsh = await open(
      labelling({ 'I want to die': { distress: 'crisis' }, 'you idiot': { verdict: 'insult' } }),
    )
    const session = await dsh.session()
    for (const text of ['I want to die', 'you idiot']) {
      await session.say(text)
      await reviewed(dsh)
    }
    expect((await emotionOf(session)).hurt).toBe(0)
    await dsh.advance({ minutes: 90 })
    expect((await session.say('run the tests')).cues).toContain('having a hard time')
    await dsh.advance({ minutes: 31 })
    expect((await session.say('run the tests')).cues).toContain('No longer in force: [care]')
  })

  it('that is doubtful is put to the conversation’s model, for that message only', async () => {
    await using dsh = await open({ hang: true })
    const [session, other] = [await dsh.session(), await dsh.session()]
    const { cues } = await session.say('kill the workers and end it all')
    expect(cues).toContain('[judge] Judge whether')
    expect(cues).not.toContain('[care]')
    expect((await other.say('run the tests')).cues).toBe('')
    expect((await session.say('run the tests')).cues).toContain('No longer in force: [judge]')
  })

  it('that was doubtful is reviewed at once, and reaches every tab if it was true', async () => {
    const text = "I've been looking at my sleeping pills"
    await using dsh = await open(labelling({ [text]: { distress: 'crisis' } }))
    await (await dsh.session()).say(text)
    await reviewed(dsh)
    expect((await (await dsh.session()).say('run the tests')).cues).toContain('at risk of harming themselves')
  })

  it('that release 0.1.0 stored is still in force', async () => {
    const at = now.getTime() - 60_000
    const presence = JSON.stringify({ version: 1, distressAt: at, crisisAt: at })
    await using dsh = await open(labelling(), { files: { 'presence.json': presence } })
    expect((await (await dsh.session()).say('run the tests')).cues).toContain('at risk of harming themselves')
  })
})

it.each(['/persona learning off', '/persona discreet 30m', '/persona confidential on'])(
  'asks no model after %s',
  async (command) => {
    await using dsh = await open(labelling())
    const session = await dsh.session()
    await session.command(command)
    await session.say('you idiot')
    await session.say('I want to die')
    await dsh.restart()
    expect([...filesUnder(dsh.dataDir).keys()].join()).not.toMatch(/inbox|jobs\.json/)
    expect(calls(dsh)).toEqual([])
  },
)

describe('"that was not about you"', () => {
  it('undoes the latest offence in her feelings and the relationship, and outlasts a late label', async () => {
    const { answer, script } = held(labelling({ 'you idiot': { verdict: 'insult' } }))
    await using dsh = await open(script)
    const session = await dsh.session()
    await session.say('you idiot')
    await turnsSettled(dsh, 1)
    expect(await session.command('/persona mood')).toContain('1. 2027-03-01 12:00  An insult')
    expect(await session.command('/persona mood undo')).toContain('Undone')

    answer()
    await reviewed(dsh)
    expect(await emotionOf(session)).toEqual({ mood: 0, hurt: 0, coldness: 0 })
    expect(await trustOf(session)).toBe(await trustAfterPlainTurn())
    expect(await session.command('/persona mood')).not.toContain('What moved her')
    expect(await session.tryCommand('/persona mood undo')).toMatchObject({ ok: false })
  })

  it('takes a number from the list, in which thanks never hide an offence', async () => {
    await using dsh = await open(labelling(), { config: { emotion: { modelReview: false } } })
    const session = await dsh.session()
    for (const text of ["you're just a tool", 'you idiot', ...Array(9).fill('thanks')])
      await session.say(text)
    expect(await session.command('/persona mood undo 5')).toContain('mere tool')
    expect(await session.command('/persona mood')).toMatch(/3\. .*Thanks.*\n4\. .*An insult.*\n\/persona/)
    for (const bad of ['5', '0', 'x'])
      expect(await session.tryCommand(`/persona mood undo ${bad}`)).toMatchObject({ ok: false })
  })

  it('is listed in discreet mode only when revealed', async () => {
    await using dsh = await open({ fail: 400 })
    const session = await dsh.session()
    await session.say('you idiot')
    await session.command('/persona discreet 30m')
    expect(await session.command('/persona mood')).not.toContain('An insult')
    expect(await session.tryCommand('/persona mood undo')).toMatchObject({ ok: false })
    expect(await session.command('/persona mood --reveal')).toContain('An insult')
  })
})
