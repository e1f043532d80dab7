import { type Dsh, keepsPrefix, type Session, start, waitFor } from '@persona-core/testkit/harness'
import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest'
import { emotionOf, guests } from './support.ts'

const persona = 'name: Rin\nlanguage: en\n'
const now = new Date('2027-03-01T12:00:00Z')
const INSULTS = ["you're useless", 'お前ほんと使えないな', '你真是个废物']

async function chill(session) {
  for (const insult of INSULTS) await session.say(insult)
}

describe('emotion, by its rules', () => {
  let dsh: Dsh
  beforeAll(async () => {
    dsh = await start({
      layers: ['emotion'],
      persona,
      now,
      plugins: { guests },
      config: { emotion: { modelReview: false } },
    })
  })
  afterAll(() => dsh.stop())

  let session: Session
  beforeEach(async () => {
    await dsh.advance({ days: 1 })
    session = await dsh.session()
    await session.command('/persona mood reset')
  })

  it('is not chilled by 200 plain requests, and spends no cue on them', async () => {
    const requests = [
      'fix the test',
      'run it',
      'again',
      'テスト直して',
      '改一下',
      "that's wrong, you broke the build",
    ]
    for (let turn = 0; turn < 200; turn++) {
      if (turn % 25 === 0) session = await dsh.session()
      expect((await session.say(requests[turn % requests.length])).cues).not.toContain('[mood]')
    }
    expect(await emotionOf(session)).toMatchObject({ hurt: 0, coldness: 0 })
    expect(dsh.model.of('background')).toEqual([])
  })

  it('answers anger at a bug or at oneself with care, and is not hurt', async () => {
    expect((await session.say('このクソコード、また落ちた')).cues).toContain('frustrated, but not with you')
    expect((await session.say('俺ってほんとバカ')).cues).toContain('hard on themselves')
    expect((await session.say('What does this print?\n```\necho you idiot\n```')).cues).toContain(
      'No longer in force: [reaction]',
    )
    expect(await emotionOf(session)).toMatchObject({ hurt: 0, coldness: 0 })
  })

  it('takes one insult as a dent, and a run of dismissals quietly', async () => {
    await session.say('you idiot')
    const dented = await emotionOf(session)
    expect(dented.mood).toBeLessThan(-0.2)
    expect(dented.coldness).toBe(0)

    await session.command('/persona mood reset')
    session = await dsh.session()
    const cues = []
    for (const text of ['whatever', 'just do your job', 'nobody asked', 'stop talking', 'do as you are told'])
      cues.push((await session.say(text)).cues)
    expect(cues.slice(0, 2)).toEqual(['', ''])
    expect(cues.join()).toContain('quiet, not angry')
    expect(await session.command('/persona mood')).toMatch(/Coldness 1.*treated as a mere tool/s)
  })

  it('drops her coldness in every tab as soon as the user is in distress', async () => {
    await chill(session)
    const other = await dsh.session()
    expect((await other.say('fix the test')).cues).toContain('You feel hurt and cool')
    const { hurt } = await emotionOf(session)

    const turn = await session.say("I feel hopeless and I can't stop crying. You're useless.")
    expect(turn.cues).toMatch(/^\[care\].*No longer in force: \[mood\]/ms)
    expect((await other.say('run it')).cues).toContain('No longer in force: [mood]')
    expect((await emotionOf(other)).coldness).toBe(0)
    expect((await emotionOf(other)).hurt).toBeLessThan(hurt + 0.01)
    expect(await other.command('/persona mood')).toContain('set aside')
  })

  it('lets a goodbye be a goodbye, however cold she is', async () => {
    await chill(session)
    expect((await session.say('good night')).cues).toContain('No longer in force: [mood]')
  })

  it('holds nothing against the user that a stranger said, even before she noticed', async () => {
    await session.say('Unsure. you are an idiot')
    expect((await emotionOf(session)).hurt).toBeGreaterThan(0)
    for (const insult of INSULTS) await session.say(`Stranger. ${insult}`)
    await waitFor(async () => (await emotionOf(session)).hurt === 0)
    expect((await session.say('fix the test')).cues).not.toContain('You feel')
  })

  it('neither shows nor takes hurt in discreet mode', async () => {
    await chill(session)
    const { hurt } = await emotionOf(session)
    await session.command('/persona discreet 30m')
    expect((await session.say('you idiot')).cues).not.toContain('You feel')
    expect(await emotionOf(session)).toMatchObject({ coldness: 0, hurt: expect.closeTo(hurt, 2) })
    await session.command('/persona discreet off')
  })

  it('tells the relationship of abuse, and the chart of her mood', async () => {
    await session.say('thanks!')
    const trustOf = async () => (await session.status()).relationship.trust
    await waitFor(async () =>
      (await dsh.read('relationship/state.json')).includes(new Date(dsh.now).toISOString().slice(0, 10)),
    )
    const before = await trustOf()
    await chill(session)
    await waitFor(async () => (await trustOf()) < before)
    const { days } = JSON.parse(await dsh.read('emotion/history.json'))
    expect(Object.values(days).at(-1)[1]).toBeLessThan(0)
    expect(await dsh.read('emotion/state.json')).not.toContain('useless')
  })

  it('keeps her feelings across a restart and a clock set back, and never moves the prompt', async () => {
    const first = await session.say('hello')
    await chill(session)
    expect(keepsPrefix(first.request, (await session.say('fix it')).request)).toBe(true)
    const before = await emotionOf(session)
    await dsh.advance({ days: -30 })
    await dsh.restart()
    expect(await emotionOf(await dsh.session())).toMatchObject({
      coldness: before.coldness,
      hurt: expect.closeTo(before.hurt, 2),
    })
  })

  it('leaves nothing behind when it is switched off', async () => {
    await chill(session)
    await dsh.setRow('emotion', { disabled: true })
    expect((await session.say('you idiot')).cues).toContain('No longer in force: [mood]')
    expect(await session.status()).not.toHaveProperty('emotion')
    expect((await session.tryCommand('/persona mood')).ok).toBe(false)
  })
})
