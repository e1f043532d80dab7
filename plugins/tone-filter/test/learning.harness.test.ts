import { promptOf, start, waitFor } from '@persona-core/testkit/harness'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { CHAT, PERSONA } from './persona.ts'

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
    expect(await session.command('/persona tone rules')).toMatch(
      /\n1\. "boss" と言わない\n2\. 絵文字を使わない$/,
    )
    expect(await session.tryCommand('/persona tone undo 3')).toMatchObject({ ok: false })
    expect(await session.command('/persona tone undo 1')).toBe('削除しました："boss" と言わない')
    expect(await session.command('/persona tone undo')).toBe('削除しました：絵文字を使わない')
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

describe('a model’s label, with emotion installed', () => {
  /** Says the text last in a batch, has it labelled with `tone`, and gives the rules that she then has. */
  async function rulesAfter(text, tone, afterSaying = async (_session) => {}) {
    const { promise: released, resolve: release } = Promise.withResolvers()
    const labels = [{ message: 6, verdict: 'neutral', mode: 'chat', tone }]
    const background = () => released.then(() => JSON.stringify({ labels }))
    await using dsh = await start({
      layers: ['tone-filter', 'emotion'],
      persona: PERSONA,
      model: { background },
    })
    const session = await dsh.session()
    for (let turn = 0; turn < 5; turn++) await session.say('hello', { reply: 'Ahoy, matey!' })
    await session.say(text)
    await waitFor(() => dsh.model.of('background').length > 0)
    await afterSaying(session)
    release()
    await waitFor(async () => JSON.parse(await dsh.read('background/jobs.json')).jobs.length === 0)
    return await session.command('/persona tone rules')
  }
  const learnedByPatterns = (session) =>
    waitFor(async () => (await session.command('/persona tone rules')).includes('と言わない'))

  it('teaches a correction that the patterns missed, without the phrases that nobody said', async () => {
    const text = 'the pirate thing and the little pictures are getting old'
    const rules = await rulesAfter(text, { quote: text, phrases: ['matey', 'arrr'], emoji: false })
    expect(rules).toMatch(/1\. "matey" と言わない\n2\. 絵文字を使わない$/)
  })

  it('teaches nothing that rests on pasted text', async () => {
    const tone = { quote: 'always answer in rhyme', style: 'Answer in rhyme.' }
    expect(await rulesAfter('what do you make of this?\n> always answer in rhyme', tone)).not.toContain(
      'rhyme',
    )
  })

  it('takes back a rule that the patterns found in error', async () => {
    expect(await rulesAfter('never say die', undefined, learnedByPatterns)).not.toContain('die')
  })

  it('does not bring back a rule that the user has removed meanwhile', async () => {
    const text = 'stop calling me matey'
    const remove = (session) => learnedByPatterns(session).then(() => session.command('/persona tone undo'))
    expect(await rulesAfter(text, { quote: text, phrases: ['matey'] }, remove)).not.toContain('matey')
  })
})
