import { promptOf, start, waitFor } from '@persona-core/testkit'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { CHAT, IN_HER_VOICE, PERSONA, POLITE } from './persona.ts'

let dsh: Awaited<ReturnType<typeof start>>
beforeAll(async () => {
  dsh = await start({ layers: ['tone-filter'], persona: PERSONA })
})
afterAll(() => dsh.stop())

const saved = (text) => waitFor(async () => (await dsh.read('persona.yaml')).includes(text))

describe('a correction', () => {
  it('is acknowledged, saved beside the comments, applied, listed and undone', async () => {
    const session = await dsh.session()
    await session.say('Good morning! How are you?')
    const turn = await session.say('Stop calling me boss. No more emoji.', { reply: 'Got it, boss 👍' })
    expect(turn.cues).toContain('Saved as a lasting rule: never say "boss"; no emoji.')
    expect(turn.reply).toBe('Got it')
    await saved('boss')
    expect(await dsh.read('persona.yaml')).toContain(PERSONA)

    const next = await (await dsh.session()).say('Good morning! How are you?', { reply: 'Fine, boss.' })
    expect(next.cues).toContain('never say "boss"')
    expect(next.reply).toBe('Fine.')

    await session.say('stop calling me boss')
    expect(await session.command('/persona tone rules')).toMatch(/\n1\. never say "boss"\n2\. no emoji$/)
    expect(await session.tryCommand('/persona tone undo 3')).toMatchObject({ ok: false })
    expect(await session.command('/persona tone undo 1')).toBe('Removed: never say "boss"')
    expect(await session.command('/persona tone undo')).toBe('Removed: no emoji')
    expect(await dsh.read('persona.yaml')).toBe(PERSONA)
  })

  it('that is vague is resolved against her last reply, keeping only what she really said', async () => {
    dsh.model.background = JSON.stringify({ phrases: ['やれやれ', 'でっちあげ'], style: '' })
    const session = await dsh.session()
    await session.say(CHAT, { reply: 'やれやれ、また寝坊？' })
    const turn = await session.say('その言い方やめて', { reply: 'ごめん。' })
    expect(turn.cues).toContain('dislikes how you worded')

    await saved('やれやれ')
    expect(promptOf(dsh.model.of('background').at(-1))).toContain(
      '{"reply":"やれやれ、また寝坊？","complaint":"その言い方やめて"}',
    )
    expect(await dsh.read('persona.yaml')).not.toContain('でっちあげ')
    expect((await session.say(CHAT, { reply: 'やれやれ、元気だよ。' })).reply).toBe('元気だよ。')
  })
})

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
