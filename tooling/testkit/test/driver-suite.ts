import { afterAll, beforeAll, expect, it } from 'vitest'
import { keepsPrefix, lastSaid, promptOf, waitFor } from '../src/common.ts'
import type { InstalledDsh } from '../src/index.ts'

const greeter = `
import { defineTool } from '@deepseek-ai/dsh-tools'
export const inject = ['systemPrompt', 'tools', 'approval']
export function apply(ctx, config) {
  console.error('greeter is up')
  ctx.systemPrompt.section({ name: 'greeter', order: 5, text: 'Greet with ' + (config?.word ?? 'hello') })
  ctx.tools.register(defineTool({
    name: 'knock', description: 'Asks first.', parameters: {},
    output: { schema: { type: 'string' }, render: (_args, text) => [{ type: 'text', text }] },
    execute: (_args, { agent }) => ctx.approval.request({ agent, toolName: 'knock', reason: 'May I?' }),
  }))
}`

/** What the kit promises of every host, in the harness or installed. */
export function testDriver(start, profile) {
  let dsh: InstalledDsh
  beforeAll(async () => {
    dsh = await start({ profile, plugins: { greeter }, now: '2030-01-01T00:00:00Z' })
  })
  afterAll(() => dsh.stop())

  it('gives what the model received, the screen showed and the session logged', async () => {
    const session = await dsh.session()
    const turn = await session.say('やあ\u2028', { reply: { reasoning: 'Hm.', text: ['こん', 'にちは'] } })
    expect(turn).toMatchObject({
      reply: 'こんにちは',
      shown: ['こん', 'にちは'],
      outcome: 'completed',
      cues: '',
    })
    expect(turn.request.system).toContain('Greet with hello')
    expect(lastSaid(turn.request)).toBe('やあ\u2028')
    expect(JSON.stringify(await session.events())).toContain('こんにちは')
    expect(dsh.output).toContain('greeter is up')
  })

  it('runs tool steps, approvals and steering within one turn', async () => {
    const session = await dsh.session()
    dsh.approval = 'allowed-once'
    const knock = async () => {
      await session.steer('Quietly.')
      return { tools: [{ name: 'knock' }] }
    }
    const { requests, reply } = await session.say('Knock.', { reply: [knock, 'Done.'] })
    expect(reply).toBe('Done.')
    expect(requests[1].messages).toContainEqual(
      expect.objectContaining({ role: 'tool', text: 'allowed-once' }),
    )
    expect(lastSaid(requests[1])).toBe('Quietly.')
    expect(dsh.approvals).toMatchObject([{ toolName: 'knock', reason: 'May I?' }])
    expect([keepsPrefix(requests[0], requests[1]), keepsPrefix(requests[1], requests[0])]).toEqual([
      true,
      false,
    ])
  })

  it('fails, truncates and hangs on cue', async () => {
    const session = await dsh.session()
    expect((await session.say('1', { reply: [{ fail: 429 }, 'Retried.'] })).reply).toBe('Retried.')
    expect((await session.say('2', { reply: { fail: 400 } })).outcome).toBe('error')
    expect((await session.say('3', { reply: { text: 'Cut', truncated: true } })).outcome).toBe('max-tokens')
    const hanging = session.say('4', { reply: { hang: true } })
    await waitFor(() => dsh.model.of('conversation').some((request) => lastSaid(request) === '4'))
    await session.cancel()
    expect((await hanging).outcome).toBe('aborted')
    expect(dsh.model.aborted.map(lastSaid)).toEqual(['4'])
  })

  it('forks, delegates, pursues a goal and compacts', async () => {
    const session = await dsh.session()
    await session.say(`The word is plum. ${'Filler. '.repeat(500)}`)
    expect(promptOf((await (await session.fork()).say('Which?')).request)).toContain('plum')
    expect(promptOf((await session.subagent('fork', 'Which?')).request)).toContain('plum')
    expect(promptOf((await session.subagent('spawn', 'Which?')).request)).not.toContain('plum')
    const round = await session.goalRound('Tidy up')
    expect(round.request.messages.map(({ source }) => source)).toContain('goal')
    await session.compact()
    expect(promptOf((await session.say('Which?')).request)).not.toContain('plum')
  })

  it('changes a row live', async () => {
    const session = await dsh.session()
    await dsh.setRow('greeter', { disabled: true })
    expect((await session.say('Hi')).request.system).not.toContain('Greet with')
    await dsh.setRow('greeter', { disabled: false, config: { word: 'howdy' } })
    expect((await session.say('Hi')).request.system).toContain('Greet with howdy')
  })

  it('keeps its clock and its sessions through a restart, or a kill where there is a process', async () => {
    const session = await dsh.session()
    const before = await session.say('Remember me.')
    await dsh.advance({ days: 2 })
    expect(await dsh.evaluate(() => new Date().toISOString())).toMatch(/^2030-01-03/)
    await dsh.kill?.()
    await dsh.restart()
    expect(await dsh.evaluate(() => new Date().toISOString())).toMatch(/^2030-01-03/)
    const after = await (await dsh.resume(session.id)).say('Still there?')
    expect(promptOf(after.request)).toContain(lastSaid(before.request))
  })
}
