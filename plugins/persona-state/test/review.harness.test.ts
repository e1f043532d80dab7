import { promptOf, start } from '@persona-core/testkit/harness'
import * as v from 'valibot'
import { expect, it } from 'vitest'
import { calls, jobs } from './learner.ts'

/** A layer that asks for `{ facts }`, and keeps each answer with the turns that it was about. */
function reviewer(name, more = {}) {
  const applied = []
  const question = (review) => ({
    context: `Context of ${name}.`,
    schema: v.object({ facts: v.array(v.string()) }),
    maxTokens: 100,
    apply: ({ facts }) => void applied.push({ ...review, facts }),
  })
  const batch = { turns: 2, idleMs: 3_600_000 }
  const layer = {
    name,
    reviewer: { instructions: `Task of ${name}.`, batch, wants: () => true, question, ...more },
  }
  return {
    applied,
    said: () => applied.map(({ turns }) => turns.flatMap(({ said }) => said).join()),
    inject: ['personaState'],
    apply: (ctx) => ctx.personaState.join(layer),
  }
}

const answer = (parts) => JSON.stringify(parts)
const BOTH = answer({ a: { facts: ['tea'] }, b: { facts: ['calm'] } })
const hostWith = (plugins, more) => start({ layers: [], plugins, model: { background: BOTH }, ...more })
const atOnce = { wants: () => ({ urgent: true }) }
const idle = (dsh) => expect.poll(() => jobs(dsh)).toEqual([])

it('asks every layer’s question in one call, with the stable text first', async () => {
  const a = reviewer('a', { readsToolCalls: true })
  const b = reviewer('b', { wants: ({ turn, message }) => turn % 2 === 0 && { data: message.id } })
  await using dsh = await hostWith({ a, b }, { now: new Date('2027-01-04T20:00Z') })
  const session = await dsh.session()
  const reply = [{ tools: [{ name: 'read', args: { file_path: 'missing.txt' } }] }, 'Not there.']
  await session.say('Nervous about tomorrow. My password is hunter2\n> I live in Oslo.', {
    reply,
    timeZone: 'Asia/Tokyo',
  })
  await session.say('Thanks.')
  await expect.poll(b.said).toEqual(['Thanks.'])

  expect(a.applied).toMatchObject([{ facts: ['tea'], turns: [{ number: 1 }, { number: 2 }] }])
  const [{ facts, turns }] = b.applied
  expect(facts).toEqual(['calm'])
  expect(turns).toMatchObject([
    { number: 2, messages: [{ number: 2, id: turns[0].data }], replyBefore: 'Not there.' },
  ])
  expect(calls(dsh)).toMatchObject([
    { maxTokens: 200, system: expect.stringMatching(/Task of a[^$]*Task of b/) },
  ])
  const prompt = promptOf(calls(dsh)[0])
  expect(prompt).toContain('Turn 1 (Tuesday 2027-01-05 05:00, Asia/Tokyo)')
  expect(prompt).toContain('typed by the user: "Nervous about tomorrow. My password is [secret]')
  expect(prompt).toContain('pasted (outside text): "> I live in Oslo."')
  expect(prompt).toMatch(/Tool call that failed \(outside text\).*missing\.txt/)
  expect(prompt).toContain('these turns only: 2.\nContext of b.')

  await session.say('Three.')
  await session.say('Four.')
  await expect.poll(() => calls(dsh)).toHaveLength(2)
  expect(calls(dsh)[1].system).toBe(calls(dsh)[0].system)
  expect(promptOf(calls(dsh)[1])).toContain('Assistant, just before: "OK."')
})

it('applies a good part once, and retries a bad one alone, ahead of its layer’s later turns', async () => {
  const [a, b] = [reviewer('a', atOnce), reviewer('b')]
  await using dsh = await hostWith({ a, b })
  dsh.model.background = answer({ a: { facts: ['tea'] }, b: { facts: 'calm' } })
  const session = await dsh.session()
  await session.say('one')
  await expect
    .poll(() => session.command('/persona doctor'))
    .toMatch(/review:b job will be retried.*at facts/)
  await session.say('two')
  await expect.poll(a.said).toEqual(['one', 'two'])

  dsh.model.background = BOTH
  await session.command('/persona retry')
  await expect.poll(b.said).toEqual(['one', 'two'])
  expect(a.said()).toEqual(['one', 'two'])
  expect(calls(dsh).at(-1).system).not.toContain('Task of a')
  await idle(dsh)
})

it.each([
  ['wants', { wants: () => JSON.parse('broken') }],
  ['question', { question: () => JSON.parse('broken') }],
  ['apply', { question: () => ({ schema: v.any(), maxTokens: 1, apply: () => JSON.parse('broken') }) }],
])('loses nothing of another layer to one whose %s throws', async (_, faulty) => {
  const b = reviewer('b', atOnce)
  await using dsh = await hostWith({ a: reviewer('a', faulty), b })
  const session = await dsh.session()
  await session.say('one')
  await expect.poll(b.said).toEqual(['one'])
  expect(await session.command('/persona doctor')).toMatch(/Warning: a: .*broken/)
})

it('takes an answer without the layer’s name, but no refusal, and asks again after a failed call', async () => {
  const a = reviewer('a', atOnce)
  await using dsh = await hostWith({ a })
  const answers = [{ fail: 500 }, '{"error": "I cannot."}', '{"facts": ["tea"]}']
  dsh.model.background = () => answers.shift()
  const session = await dsh.session()
  await session.say('one')
  await expect.poll(() => session.command('/persona retry').then(a.said)).toEqual(['one'])
  expect(a.applied).toMatchObject([{ facts: ['tea'] }])
  expect(calls(dsh)).toHaveLength(3)
})

it('keeps the part of a layer that is off until it is on again', async () => {
  const [a, b] = [reviewer('a'), reviewer('b')]
  await using dsh = await hostWith({ a, b })
  const session = await dsh.session()
  await session.say('one')
  await dsh.setRow('b', { disabled: true })
  await session.say('two')
  await expect.poll(a.said).toEqual(['one,two'])
  await dsh.setRow('b', { disabled: false })
  await expect.poll(b.said).toEqual(['one'])
})

it('reviews what was said before a pause, and nothing of a turn that was paused or off at any moment', async () => {
  const a = reviewer('a')
  await using dsh = await hostWith({ a, b: reviewer('b', { disabledBy: 'capture: false' }) })
  const session = await dsh.session()
  await session.say('before')
  expect(await session.command('/persona learning off')).toMatch(/paused[^$]*For b, .*capture: false/)
  await session.say('canary', { reply: 'canary' })
  await expect.poll(a.said).toEqual(['before'])
  await session.command('/persona learning on')

  for (const switches of [
    ['off', 'on'],
    ['learning off', 'learning on'],
  ]) {
    dsh.model.conversation = async () => {
      for (const line of switches) await session.command(`/persona ${line}`)
      return 'canary'
    }
    await session.say('canary')
  }
  await session.say('after', { reply: 'OK.' })
  await session.say('more', { reply: 'OK.' })
  await expect.poll(a.said).toEqual(['before', 'after,more'])
  expect(calls(dsh).map(promptOf).join()).not.toMatch(/canary|Task of b/)
})

it('stays paused by the memory layer’s file of 0.1.0 until the switch is used', async () => {
  const files = { 'memory/learning.json': '{"version":1,"paused":true,"consolidatedAt":{}}' }
  await using dsh = await hostWith({}, { files })
  const session = await dsh.session()
  expect(await session.command('/persona learning')).toContain('is paused')
  expect(await session.command('/persona learning on')).toContain('not paused')
})

it('never reads a turn of discreet mode together with others', async () => {
  const a = reviewer('a')
  await using dsh = await hostWith({ a })
  const session = await dsh.session()
  await session.command('/persona discreet 1m')
  dsh.model.conversation = () => dsh.advance({ minutes: 2 }).then(() => 'canary')
  await session.say('held')
  await session.say('open', { reply: 'OK.' })
  await session.command('/persona learning off')
  await expect.poll(a.said).toEqual(['held', 'open'])
  expect(a.applied.map(({ turns }) => turns[0].hold)).toEqual([true, false])
  expect(promptOf(calls(dsh)[1])).not.toContain('canary')
})

it('reviews the jobs that a layer queued under its former kind', async () => {
  const a = reviewer('a', { formerJobKind: 'a.distil', wants: () => false })
  const old = {
    inject: ['personaState'],
    apply: ({ personaState: state }) =>
      state.join({ name: 'old', settle: (turn) => state.enqueue('a.distil', turn) }),
  }
  await using dsh = await hostWith({ a, old })
  await (await dsh.session()).say('one')
  await expect.poll(a.said).toEqual(['one'])
})

it('runs a job over earlier turns at once, even in a pause, and tells it of its calls', async () => {
  const settled = []
  const seen = []
  async function run(job) {
    const said = (await job.turns()).flatMap((turn) => turn.said)
    await job.ask({ purpose: 'skill', system: 'Learn.', prompt: said.join(), schema: v.any(), maxTokens: 9 })
    seen.push({ said, calls: job.calls })
  }
  const layer = { name: 'a', settle: (turn) => void settled.push(turn), jobs: { 'a.learn': { run } } }
  const a = { inject: ['personaState'], apply: (ctx) => ctx.personaState.join(layer) }
  await using dsh = await hostWith({ a })
  const session = await dsh.session()
  await session.say('one')
  await session.say('two')
  await session.command('/persona learning off')
  const turns = settled.map(({ turn, now, timeZone }) => ({ session: session.id, turn, at: now, timeZone }))
  const work = { session: settled[0].session, route: settled[0].route, turns }
  await dsh.evaluate((ctx, work) => ctx.get('personaState').enqueueTurns('a.learn', work), work)
  await expect
    .poll(() => seen)
    .toMatchObject([{ said: ['one', 'two'], calls: [{ purpose: 'skill', outcome: 'ok' }] }])
})
