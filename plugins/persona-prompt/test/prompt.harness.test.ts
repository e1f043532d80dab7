import { type Dsh, keepsPrefix, promptOf, start, waitFor } from '@persona-core/testkit/harness'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { RULES } from '../src/built-in-rules.ts'

const RIN = `name: 凛
language: ja
voice: { firstPerson: あたし, politeness: casual }
modes:
  work: { style: 結論から。 }
  chat: { style: 気楽に。 }
user: { name: 健二 }
details:
  - { keywords: [サボテン], text: 机にレガシーという名の鉢がある。, personal: true }
`

describe('the prompt layer', () => {
  let dsh: Dsh
  beforeAll(async () => {
    dsh = await start({ layers: ['prompt'], config: { state: { language: 'ja' } } })
  })
  afterAll(() => dsh.stop())

  it('speaks as the default persona on a first run, and keeps her wound to herself', async () => {
    const session = await dsh.session()
    const { request, cues } = await session.say('はじめまして、よろしくね')
    expect(request.system).toContain('Name: 玲')
    expect(request.system).toContain(RULES)
    expect(cues).toContain('polite register')
    expect(promptOf(request)).not.toContain('便利な存在')
    expect(await waitFor(() => dsh.read('persona.yaml'))).toContain('name: 玲')
    expect(JSON.parse(await waitFor(() => dsh.read('persona.schema.json'))).title).toBe('persona.yaml')
  })

  it('cues mode, details and learned rules once each, and never moves the prefix for them', async () => {
    await dsh.write('persona.yaml', RIN)
    const session = await dsh.session()
    const chat = await session.say('おはよう、今日はいい天気だね')
    expect(chat.cues).toContain('chat mode; 気楽に。')
    expect(promptOf(chat.request)).not.toContain('レガシー')

    expect((await session.say('サボテンって好き？')).cues).toContain('レガシー')
    expect((await session.say('サボテン、かわいいよね')).cues).not.toContain('レガシー')

    await dsh.write('persona.yaml', `${RIN}learned:\n  - banned: [ボス]\n`)
    const work = await session.say('src/index.ts のバグを修正して')
    expect(work.cues).toContain('work mode; 結論から。')
    expect(work.cues).toContain('never say "ボス"')
    expect(keepsPrefix(chat.request, work.request)).toBe(true)
  })

  it('follows edits in mid-conversation, however the file was saved, and survives a broken one', async () => {
    await dsh.write('persona.yaml', RIN)
    const session = await dsh.session()
    expect((await session.say('Hello')).request.system).toContain('Name: 凛')

    await dsh.write(
      'persona.yaml',
      '\uFEFFname: Mio\r\ninstructions: |\r\n  Keep {{braces}}\tand $& as they are.\r\n',
    )
    const edited = await session.say('Hello again')
    expect(edited.outcome).toBe('completed')
    expect(promptOf(edited.request)).toContain(
      'Name: Mio\nInstructions: Keep {{braces}}\tand $& as they are.\n',
    )
    await waitFor(async () => (await dsh.read('persona/last-good.json')).includes('Mio'))

    const broken = 'name: Aoi\nvoice:\n  politeness: rude\n  emojis: false\n'
    await dsh.write('persona.yaml', broken)
    expect(keepsPrefix(edited.request, (await session.say('Still there?')).request)).toBe(true)
    const { warnings } = await session.status()
    expect(warnings).toContainEqual(expect.stringContaining('line 3, voice.politeness: must be one of'))
    expect(warnings).toContainEqual(expect.stringContaining('did you mean "emoji"'))
    await waitFor(() => dsh.output.includes('line 3, voice.politeness'))

    await dsh.restart()
    const { request } = await (await dsh.session()).say('And now?')
    expect(request.system).toContain('Name: Mio')
    expect(promptOf(request)).not.toContain('voice.politeness')
    expect(await dsh.read('persona.yaml')).toBe(broken)
  })

  it('gives a spawned subagent the configured version, and a forked one the whole section', async () => {
    await dsh.write('persona.yaml', RIN)
    const session = await dsh.session()
    await session.say('Hello')
    const spawn = () => session.subagent('spawn', 'サボテンを調べて')

    const brief = await spawn()
    expect(brief.request.system).toContain('Name: 凛')
    expect(brief.request.system).toContain(RULES)
    expect(promptOf(brief.request)).not.toMatch(/健二|あたし|レガシー/)
    expect((await session.subagent('fork', 'Go on')).request.system).toContain('あたし')

    await dsh.setRow('prompt', { config: { subagents: 'off' } })
    expect((await spawn()).request.system).not.toContain('凛')
    await dsh.setRow('prompt', { config: { subagents: 'full', main: false } })
    expect((await spawn()).request.system).toContain('あたし')
    expect(promptOf((await (await dsh.session()).say('サボテンって好き？')).request)).not.toMatch(
      /凛|レガシー/,
    )
  })

  it('warns of a section that has grown costly', async () => {
    await dsh.setRow('prompt', { config: {} })
    await dsh.write('persona.yaml', `name: Rin\nbackground: ${'A long life. '.repeat(800)}`)
    expect((await (await dsh.session()).status()).warnings).toContainEqual(
      expect.stringContaining('"details"'),
    )
  })

  it('leaves nothing behind when it is switched off', async () => {
    await dsh.write('persona.yaml', RIN)
    await dsh.setRow('prompt', { disabled: true })
    const session = await dsh.session()
    expect(promptOf((await session.say('サボテンって好き？')).request)).not.toMatch(/凛|レガシー|mode;/)
    expect((await session.status()).layers).toEqual([])
  })
})
