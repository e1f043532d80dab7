import { start, waitFor } from '@persona-core/testkit/harness'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { CHAT, IN_HER_VOICE, PERSONA, POLITE } from './persona.ts'

describe('the filter, installed with the service alone', () => {
  let dsh: Awaited<ReturnType<typeof start>>
  beforeAll(async () => {
    dsh = await start({ layers: ['tone-filter'], persona: PERSONA })
  })
  afterAll(() => dsh.stop())

  it('rewrites prose but neither code nor reasoning, and logs what it showed', async () => {
    const session = await dsh.session()
    const code = `\n\n\`\`\`js\n// ${POLITE}\n\`\`\`\n`
    const turn = await session.say(CHAT, {
      reply: { text: [...(POLITE + code + POLITE)], reasoning: POLITE },
    })

    expect(turn.reply).toBe(IN_HER_VOICE + code + IN_HER_VOICE)
    expect(turn.shown.join('')).toBe(turn.reply)
    expect(JSON.stringify(turn.events)).toContain(`{"type":"reasoning","text":"${POLITE}"}`)
    expect(await session.status()).toMatchObject({ layers: ['tone-filter'], warnings: [] })
  })

  it('answers in her Japanese voice even when the user wrote English', async () => {
    const turn = await (await dsh.session()).say('Good morning! How are you?', { reply: POLITE })
    expect(turn.reply).toBe(IN_HER_VOICE)
  })

  it('leaves work, tool arguments, subagents and summaries alone', async () => {
    const session = await dsh.session()
    expect((await session.say('src/a.ts のバグを修正して', { reply: POLITE })).reply).toBe(POLITE)

    const chat = await dsh.session()
    const tools = [{ name: 'glob', args: { pattern: POLITE } }]
    const turn = await chat.say(CHAT, { reply: [{ text: POLITE, tools }, 'うん。'.repeat(1500)] })
    const asked = turn.requests[1].messages.findLast(({ role }) => role === 'assistant')
    expect(asked.text).toBe(IN_HER_VOICE)
    expect(JSON.stringify(asked.content)).toContain(POLITE)

    dsh.model.conversation = POLITE
    expect((await chat.subagent('spawn', CHAT)).reply).toBe(POLITE)
    dsh.model.compaction = POLITE
    await chat.compact()
    const after = await chat.say(CHAT)
    expect(after.request.messages.some(({ text }) => text.includes(POLITE))).toBe(true)
    expect(after.cues).toContain('Keep your voice: "I" is "あたし"; casual speech')
  })

  it('does nothing once she is off', async () => {
    const session = await dsh.session()
    await session.command('/persona off')
    expect((await session.say(CHAT, { reply: POLITE })).reply).toBe(POLITE)
  })

  it('keeps what was shown when the turn is cancelled, and all of a reply that is cut short', async () => {
    const session = await dsh.session()
    const cut = await session.say(CHAT, { reply: { text: [POLITE, '私は途中'], truncated: true } })
    expect(cut.reply).toBe(`${IN_HER_VOICE}あたしは途中`)

    const running = session.say(CHAT, { reply: { text: [POLITE, '私は途中'], hang: true } })
    const asked = dsh.model.requests.length
    await waitFor(() => dsh.model.requests.length > asked)
    await session.cancel()
    const cancelled = await running
    expect(cancelled.outcome).toBe('aborted')
    expect(cancelled.shown.join('')).toBe(cancelled.reply)
  })

  it('neither rewrites, scores nor learns from three turns of an e-mail, even across a restart', async () => {
    const mail = '私は明日お休みします。資料は共有しました。'
    let session = await dsh.session()
    const turns = [await session.say('ねえ、上司に送る休みのメールを書いてくれる？', { reply: mail })]
    turns.push(await session.say('もう少し丁寧に。絵文字はやめて', { reply: mail }))
    await dsh.restart()
    session = await dsh.resume(session.id)
    turns.push(await session.say('うん、来週の火曜で', { reply: mail }))

    expect(turns.map(({ reply }) => reply)).toEqual([mail, mail, mail])
    expect((await session.status())['tone-filter']).toMatchObject({ score: null, learned: 0 })
    const after = await session.say(`ありがとう！${CHAT}`, { reply: POLITE })
    expect(after.reply).toBe(IN_HER_VOICE)
    expect([...turns, after].map(({ cues }) => cues).join()).not.toContain('Keep your voice')
  })

  it('reminds her on the turn after a slip, though it was corrected, and does not nag', async () => {
    const session = await dsh.session()
    const cues = []
    for (let turn = 0; turn < 6; turn++) cues.push((await session.say(CHAT, { reply: POLITE })).cues)

    expect(cues[1]).toContain('Keep your voice: casual speech (タメ口, no です・ます).')
    expect(cues.map((text) => text.includes('Keep your voice'))).toEqual([
      false,
      true,
      false,
      false,
      false,
      true,
    ])
  })

  it('shows its record with secrets masked, and tries a text', async () => {
    const session = await dsh.session()
    const key = 'sk-0123456789abcdef0123456789abcdef'
    await session.say(CHAT, { reply: `私のキーは${key}です。` })
    await waitFor(async () => (await session.command('/persona tone')).includes('あたしのキーは'))

    expect(await session.command('/persona tone')).toContain('[人称, 語尾]')
    expect(await dsh.read('tone/changes.jsonl')).not.toContain(key)
    expect(await session.command(`/persona tone try ${POLITE}`)).toContain(
      `${IN_HER_VOICE}\n\n適用したルール：人称, 語尾。`,
    )
    expect(await session.tryCommand('/persona tone try')).toMatchObject({ ok: false })
  })

  it("erases one workspace's lines, and records nothing of a confidential one", async () => {
    const session = await dsh.session()
    await session.say(CHAT, { reply: POLITE })
    const { workspace } = JSON.parse((await waitFor(() => dsh.read('tone/changes.jsonl'))).split('\n')[0])
    await dsh.evaluate(
      (ctx, path) => ctx.get('personaState').erase({ kind: 'workspace', workspace: path }),
      workspace,
    )
    expect(await dsh.read('tone/changes.jsonl')).toBe('')

    await session.command('/persona confidential on')
    expect((await session.say('ボスって呼ばないで', { reply: POLITE })).cues).not.toContain('lasting rule')
    expect((await session.say(CHAT, { reply: POLITE })).reply).toBe(IN_HER_VOICE)
    await session.command('/persona confidential off')
    expect(await dsh.read('tone/changes.jsonl')).toBe('')
    expect(await dsh.read('persona.yaml')).toBe(PERSONA)
  })

  it('leaves nothing behind when its row is disabled, and follows `modes` when it is back', async () => {
    const session = await dsh.session()
    await dsh.setRow('tone-filter', { disabled: true })
    expect((await session.say(CHAT, { reply: POLITE })).reply).toBe(POLITE)
    expect((await session.status()).layers).toEqual([])

    await dsh.setRow('tone-filter', { disabled: false, config: { modes: ['work'] } })
    expect((await session.say('src/a.ts のバグを修正して', { reply: POLITE })).reply).toBe(IN_HER_VOICE)
  })
})
