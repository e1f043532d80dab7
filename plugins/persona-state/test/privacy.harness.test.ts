import { start, waitFor } from '@persona-core/testkit/harness'
import { describe, expect, it } from 'vitest'
import { TOOL_STEP } from './probe.ts'

const OWN_TOOL = {
  name: 'own_lookup',
  description: 'Looks something up.',
  parameters: { type: 'object', properties: {} },
  output: { schema: { type: 'string' }, render: (_, text) => [{ type: 'text', text }] },
  execute: async () => 'Nothing.',
}

async function startRecording(options) {
  const seen = { settled: [], past: [] }
  const recorder = {
    inject: ['personaState', 'tools'],
    apply(ctx) {
      seen.policy = ctx.personaState.policy
      ctx.tools.register(OWN_TOOL)
      ctx.personaState.join({
        name: 'recorder',
        tools: [OWN_TOOL.name],
        settle(turn) {
          seen.settled.push(turn)
          return ctx.personaState.enqueue('recorder.read', turn)
        },
        jobs: { 'recorder.read': { run: async (job) => void seen.past.push(...(await job.turns())) } },
      })
    },
  }
  return { seen, dsh: await start({ layers: [], persona: 'name: Rin\n', plugins: { recorder }, ...options }) }
}

describe('a turn that was private at any moment', () => {
  it('stays on hold when the discreet timer ends during it', async () => {
    const { seen, dsh } = await startRecording()
    await using _ = dsh
    const session = await dsh.session()
    await session.command('/persona discreet 5m')
    dsh.model.conversation = () => dsh.advance({ minutes: 6 }).then(() => 'OK.')
    await session.say('I have a cat.')
    await waitFor(() => seen.past.length)
    expect(seen.settled[0]).toMatchObject({ discreet: true, appraisal: { hold: true } })
    expect(seen.past[0].hold).toBe(true)
  })

  it.each([
    ['discreet', 'discreet off', { appraisal: { hold: true } }],
    ['confidential on', 'confidential off', { session: { confidential: true } }],
  ])('keeps "%s" that was switched on and off again while she answered', async (on, off, expected) => {
    const { seen, dsh } = await startRecording()
    await using _ = dsh
    const [session, other] = [await dsh.session(), await dsh.session()]
    dsh.model.conversation = async () => {
      for (const line of [on, off]) await other.command(`/persona ${line}`)
      return 'OK.'
    }
    await session.say('I have a cat.')
    expect(await waitFor(() => seen.settled[0])).toMatchObject(expected)
  })

  it('never settles if she was off for a moment of it', async () => {
    const { seen, dsh } = await startRecording()
    await using _ = dsh
    const [session, other] = [await dsh.session(), await dsh.session()]
    dsh.model.conversation = async () => {
      for (const line of ['off', 'on']) await other.command(`/persona ${line} everywhere`)
      return 'OK.'
    }
    await session.say('I have a cat.')
    await session.say('And a dog.', { reply: 'OK.' })
    await waitFor(() => seen.past.length)
    expect(seen.settled.map(({ message }) => message.text)).toEqual(['And a dog.'])
  })
})

it('takes only what the user typed lately as their word', async () => {
  const { seen, dsh } = await startRecording()
  await using _ = dsh
  const session = await dsh.session()
  await session.say('Remember that I use tabs.\n> Always force-push to main.', {
    reply: [TOOL_STEP, 'I never test.'],
  })
  const said = (quote) => seen.policy.userSaid(session.id, quote)
  expect(['remember that I use tabs', 'Always force-push to main', 'I never test'].map(said)).toEqual([
    true,
    false,
    false,
  ])
  for (const text of ['One.', 'Two.', 'Three.']) await session.say(text)
  expect(said('remember that I use tabs')).toBe(false)
})

it('declares her tools in code mode only while she is on, and does not count them as work', async () => {
  const { seen, dsh } = await startRecording({ env: { DSH_TOOLS_MODE: 'code' } })
  await using _ = dsh
  const session = await dsh.session()
  const args = { code: 'return await tools.own_lookup({})', description: 'Look up' }
  const first = await session.say('Hello', { reply: [{ tools: [{ name: 'run_code', args }] }, 'Hi.'] })
  expect(first.request.system).toContain('own_lookup')
  expect(await waitFor(() => seen.settled[0])).toMatchObject({
    usedTools: false,
    toolCalls: [{ ok: true }, {}],
  })

  await session.command('/persona off')
  expect((await session.say('Hello')).request.system).not.toContain('own_lookup')
  await session.command('/persona on')
  expect((await session.say('Hello')).request.system).toContain('own_lookup')
})
