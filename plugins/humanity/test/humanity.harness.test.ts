import { type Dsh, start, waitFor } from '@persona-core/testkit/harness'
import { afterAll, beforeAll, expect, it } from 'vitest'

const CHAT = 'Nice weather today, huh?'
const TASK = 'Fix the failing test in src/parser.ts'
const timeZone = 'Asia/Tokyo'

/** Stands in for memory, with whatever the test has had it remember. */
let recollections = {}
const recaller = {
  inject: ['personaState'],
  apply: (ctx) => ctx.personaState.join({ name: 'recaller', recall: ({ kind }) => recollections[kind] }),
}
const options = { layers: ['humanity'], persona: 'name: Rin\nlanguage: en\n', plugins: { recaller } }

let dsh: Dsh
beforeAll(async () => {
  dsh = await start({ ...options, now: new Date('2028-02-29T10:00:00+09:00') })
})
afterAll(() => dsh.stop())

const at = (local) => dsh.setClock(new Date(`${local}:00+09:00`))
const cuesOf = async (text, session) =>
  (await (session ?? (await dsh.session())).say(text, { timeZone })).cues
const recollection = (id, text, sensitive = false) => ({
  id,
  text,
  sensitive,
  personal: false,
  keywords: [],
  at: 0,
})
const remember = (given) => {
  recollections = given
}

it("tells the time in the browser's zone, and again only when it has changed", async () => {
  const session = await dsh.session()
  expect(await cuesOf(TASK, session)).toContain('Tuesday 2028-02-29, winter, morning (past 10:00).')
  await at('2028-02-29T11:30')
  expect(await cuesOf(TASK, session)).toBe('')
  await at('2028-02-29T23:59')
  expect(await cuesOf(TASK, session)).toContain('evening (past 23:00). You last talked 12 hours ago.')
  await at('2028-03-01T00:01')
  expect(await cuesOf(TASK, session)).toContain('Wednesday 2028-03-01, spring, late night')
})

it('offers care once a night, and does not spend it on a task or a goodbye', async () => {
  await at('2028-03-02T01:00')
  expect(await cuesOf(TASK)).not.toContain('(night)')
  for (const goodbye of ['good night', 'おやすみ', '晚安'])
    expect(await cuesOf(goodbye)).not.toMatch(/^\((?!time)/m)
  expect(await cuesOf(CHAT)).toContain('(night)')
  await at('2028-03-02T04:00')
  expect(await cuesOf(CHAT)).not.toContain('(night)')
  await at('2028-03-03T02:00')
  expect(await cuesOf(CHAT)).toContain('(night)')
})

it('greets a return after a month without reproach', async () => {
  await at('2028-04-03T14:00')
  const cues = await cuesOf(CHAT)
  expect(cues).toContain('You last talked about a month ago; no reproach')
  expect(cues).toContain('do not ask where they were')
  expect(cues).not.toMatch(/\((?:thread|interest|follow-up)\)/)
})

it("raises an open thread once, at a conversation's start, and never a sensitive one", async () => {
  await at('2028-04-04T14:00')
  const underWay = await dsh.session()
  await cuesOf(CHAT, underWay)
  remember({
    threads: [recollection('a', 'Waiting for a biopsy', true), recollection('b', 'The flaky login test')],
  })
  expect(await cuesOf(CHAT, underWay)).not.toContain('(thread)')
  expect(await cuesOf(CHAT)).toContain('"The flaky login test"')
  expect(await cuesOf(CHAT)).not.toContain('(thread)')
})

it('brings up her interests in chat, at most every other day and each in turn', async () => {
  remember({
    interests: [recollection('tea', 'Likes smoked tea'), recollection('jazz', 'Likes old jazz')],
  })
  const raised = []
  for (const day of ['05', '06', '07', '08', '09']) {
    await at(`2028-04-${day}T14:00`)
    const cues = [await cuesOf(TASK), await cuesOf(CHAT), await cuesOf(CHAT)].join('\n')
    const tastes = cues.match(/Likes [\w ]+/g)
    raised.push(tastes?.join())
    if (tastes)
      await waitFor(async () => (await dsh.read('humanity.json').catch(() => ''))?.includes(`04-${day}`))
  }
  expect(raised).toEqual(['Likes smoked tea', undefined, 'Likes old jazz', undefined, undefined])
  remember({})
})

it('is a bad liar once a day, when a chat is under way, and is told so once in a history', async () => {
  const told = async (session) => (await cuesOf(CHAT, session)).includes('let the truth slip')
  const [session, other] = [await dsh.session(), await dsh.session()]
  expect([await told(session), await told(session), await told(other), await told(other)]).toEqual([
    false,
    true,
    false,
    false,
  ])
  await at('2028-04-10T08:00')
  expect([await told(session), await told(other)]).toEqual([false, true])
})

it("keeps the user's dates, and explains one that it cannot take", async () => {
  const session = await dsh.session()
  expect(await session.command('/persona anniversary add 2026/4/10 Launch day')).toContain(
    '2026-04-10  Launch day (next on 2028-04-10)',
  )
  expect(await session.tryCommand('/persona anniversary add 02-30 Never')).toMatchObject({
    ok: false,
    text: expect.stringContaining('real date'),
  })
  await at('2028-04-10T09:00')
  expect(await cuesOf(CHAT)).toContain('(2 years on): "Launch day"')
  expect(await cuesOf(CHAT)).not.toContain('(anniversary)')
  expect(await session.command('/persona anniversary remove Launch day')).not.toContain('Launch day')
  expect((await session.tryCommand('/persona anniversary remove Launch day')).ok).toBe(false)
})

it('marks a first day of 29 February once, and has one daily mood, across two processes', async () => {
  await at('2029-02-28T09:00')
  await using second = await start({ ...options, home: dsh.home, now: new Date('2029-02-28T09:00:00+09:00') })
  const sessions = [await dsh.session(), await second.session()]
  const cues = await Promise.all(sessions.map((session) => cuesOf(CHAT, session)))
  expect(cues.join().match(/first talked a year ago today/g)).toHaveLength(1)

  const baselineOf = async (session) => (await session.status()).humanity.baseline
  expect(await baselineOf(sessions[0])).toBe(await baselineOf(sessions[1]))
  const week = []
  for (let day = 0; day < 7; day++) {
    await dsh.advance({ days: 1 })
    week.push(await baselineOf(sessions[0]))
  }
  expect(new Set(week).size).toBeGreaterThan(3)
  expect(Math.max(...week.map(Math.abs))).toBeLessThanOrEqual(0.15)
})

it('drops a date that holds a forgotten memory and says so first, but keeps one that only has its name', async () => {
  const session = await dsh.session()
  for (const date of ['06-01 Adopted Miso', '07-01 Anna’s birthday', '08-01 The day I moved to Kyoto'])
    await session.command(`/persona anniversary add ${date}`)
  const erasure = { kind: 'memory', texts: ['Adopted Miso.', 'Anna', 'I moved to Kyoto.'], turns: [] }

  expect(await dsh.evaluate((ctx, given) => ctx.get('personaState').describeErasure(given), erasure)).toEqual(
    ['the anniversary on 06-01', 'the anniversary on 08-01'],
  )
  await dsh.evaluate((ctx, given) => ctx.get('personaState').erase(given), erasure)
  expect(JSON.parse(await dsh.read('humanity.json')).anniversaries).toEqual([
    { date: '07-01', label: 'Anna’s birthday' },
  ])
})

it('shows and tells no date in discreet mode, until the user reveals them', async () => {
  const session = await dsh.session()
  await session.command('/persona discreet')
  expect((await session.tryCommand('/persona anniversary')).text).not.toContain('Anna')
  expect(await cuesOf('When is Anna’s birthday?', session)).not.toContain('07-01')
  expect(await session.command('/persona anniversary --reveal')).toContain('Anna')
  await session.command('/persona discreet off')
})

it('tells only the time when every part is switched off in its config', async () => {
  const parts = {
    nightCare: false,
    openThreads: false,
    interests: false,
    badLiar: false,
    anniversaries: false,
  }
  await dsh.setRow('humanity', { config: { ...parts, dailyMood: 0 } })
  remember({
    threads: [recollection('c', 'The slow query')],
    interests: [recollection('go', 'Likes go')],
  })
  await at('2030-02-27T12:00')
  await cuesOf(TASK)
  await at('2030-02-28T02:00')
  const session = await dsh.session()
  expect((await cuesOf(CHAT, session)).match(/^[[(][\w-]+/gm)).toEqual(['(time'])
  expect(await cuesOf(CHAT, session)).toBe('')
})

it('leaves nothing behind when it is switched off', async () => {
  await dsh.setRow('humanity', { disabled: true })
  const session = await dsh.session()
  expect(await cuesOf(CHAT, session)).toBe('')
  expect(await session.status()).not.toHaveProperty('humanity')
  expect((await session.tryCommand('/persona anniversary')).ok).toBe(false)
})
