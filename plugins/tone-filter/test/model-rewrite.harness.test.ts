import { type Dsh, start } from '@persona-core/testkit/harness'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { CHAT, IN_HER_VOICE, PERSONA, POLITE } from './persona.ts'

let dsh: Dsh
beforeAll(async () => {
  dsh = await start({ layers: ['tone-filter'], persona: PERSONA })
})
afterAll(() => dsh.stop())

describe('rewriting by a model', () => {
  const calls = () => dsh.model.of('background').length

  it('is off by default', async () => {
    const before = calls()
    await (await dsh.session()).say(CHAT, { reply: POLITE })
    expect(calls()).toBe(before)
  })

  it('takes a faithful rewording of a short final reply, and nothing else', async () => {
    await dsh.setRow('tone-filter', {
      config: { rewrite: { enabled: true, maxLength: 40, timeoutMs: 1500 } },
    })
    const say = async (reply) => (await dsh.session()).say(CHAT, { reply })

    dsh.model.background = JSON.stringify({ text: '`a` なら 3 回読んだってば。' })
    const turn = await say({ text: ['`a` を 3 回', '読みました。'] })
    expect(turn.reply).toBe('`a` なら 3 回読んだってば。')
    expect(turn.shown.join('')).toBe(turn.reply)
    expect((await say('`a` を 4 回読んだ。')).reply).toBe('`a` を 4 回読んだ。')

    const before = calls()
    const long = await say([
      { text: POLITE, tools: [{ name: 'glob', args: { pattern: '*' } }] },
      POLITE.repeat(5),
    ])
    expect(long.reply).toContain(IN_HER_VOICE.repeat(5))
    expect(calls()).toBe(before)

    dsh.model.background = { hang: true }
    expect(await say(POLITE)).toMatchObject({ reply: IN_HER_VOICE, outcome: 'completed' })
  })
})
