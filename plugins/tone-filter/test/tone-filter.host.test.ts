import { type Dsh, start, waitFor } from '@persona-core/testkit'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { CHAT, IN_HER_VOICE, PERSONA, POLITE } from './persona.ts'

let dsh: Dsh
beforeAll(async () => {
  dsh = await start({ bundle: true, persona: PERSONA })
})
afterAll(() => dsh.stop())

it('loads the dictionary only when a sentence needs it, and logs what it showed', async () => {
  const session = await dsh.session()
  await session.say('Good morning! How are you?', { reply: 'Fine.' })
  expect(await session.command('/persona doctor')).toContain('辞書は、必要になったときに読み込みます')

  const turn = await session.say(CHAT, { reply: { text: [...POLITE] } })
  expect(turn.reply).toBe(IN_HER_VOICE)
  expect(turn.shown.join('')).toBe(turn.reply)
  expect(await session.command('/persona doctor')).toContain('辞書は読み込み済みです')
})

it('masks a token that only secretlint knows', async () => {
  const session = await dsh.session()
  await session.say(CHAT, { reply: `私は${['shpat', 'a1'.repeat(16)].join('_')}を見ました。` })
  await waitFor(async () => (await session.command('/persona tone')).includes('あたしは[secret]を見た'))
})

it("leaves alone another plugin's model call, even one that names the session", async () => {
  const session = await dsh.session()
  const { request } = await session.say(CHAT)
  dsh.model.conversation = POLITE
  dsh.model.background = POLITE
  const answer = await dsh.evaluate(
    async (ctx, options) => {
      let text = ''
      for await (const chunk of ctx.get('llm').stream(options))
        if (chunk.type === 'text-delta') text += chunk.text
      return text
    },
    { ...request.route, sessionId: session.id, messages: [] },
  )
  expect(answer).toBe(POLITE)
})
