import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { keepsPrefix, promptOf, start } from '@persona-core/testkit/harness'
import { expect, it } from 'vitest'

const OUTLINE = 'A team once replaced her without a word.'
const PERSONA = `
name: Rin
language: en
user: { name: Ken }
wound: { outline: ${OUTLINE} }
relationship:
  stages:
    - { name: new, threshold: 0, voice: { politeness: polite, address: Mr Sato } }
    - { name: colleague, threshold: 0.1, voice: { politeness: neutral, address: Kenji } }
    - { name: friend, threshold: 0.4, voice: { politeness: casual, address: Kenny } }
    - { name: partner, threshold: 0.75, voice: { politeness: casual, address: Skipper } }
`
const ASK = 'Tell me about your past.'
const story = (mark) =>
  JSON.stringify({
    layers: ['lighthouse', 'ferry', 'winter', 'letter'].map((word, index) => ({
      text: `${mark}-${index + 1} is about a ${word}.`,
      keywords: [word],
    })),
  })

const options = (more) => ({
  layers: ['prompt'],
  persona: PERSONA,
  model: { background: story('PAST') },
  ...more,
})
const trusting = (trust) => JSON.stringify({ version: 1, closeness: 0.5, trust })
const layersIn = (text) => [...new Set(text.match(/(?:PAST|NEW)-\d/g))].sort()
const ask = async (dsh, text = ASK) => (await (await dsh.session()).say(text)).cues
const summary = async (session) => (await session.status()).prompt.backstory

/** While dsh runs, the last turn's write of this file may be under way. */
async function setTrust(dsh, trust) {
  await dsh.stop()
  await dsh.write('relationship/state.json', trusting(trust))
  await dsh.restart()
}

async function everyFile({ dataDir }) {
  const entries = await readdir(dataDir, { recursive: true, withFileTypes: true })
  const files = entries.filter((entry) => entry.isFile())
  const texts = files.map((file) => readFile(join(file.parentPath, file.name), 'utf8').catch(() => ''))
  return (await Promise.all(texts)).join()
}

/** The days of docs/growth.md, for three turns a day. */
const MILESTONES = {
  'mr sato, polite': 0,
  'kenji, neutral': 5,
  'kenny, casual': 41,
  'skipper, casual': 107,
  'PAST-1': 17,
  'PAST-2': 48,
  'PAST-3': 89,
  'PAST-4': 139,
}
/** `pnpm run test:long` lives the half-year. Otherwise it ends after the first stage and the first layer. */
const DAYS = process.env.MODE === 'long' ? 183 : 18

it('changes address, politeness and her past on the documented days, under one system prompt', async () => {
  await using dsh = await start(options({ now: '2027-01-01T12:00Z' }))
  const systems = new Set()
  const reached = {}

  for (let day = 1; day <= DAYS; day++) {
    const session = await dsh.session()
    const turns = []
    for (const text of [ASK, 'I see.', 'It rained today.'])
      turns.push(await session.say(text, { timeZone: 'UTC' }))
    const [{ cues, request }] = turns
    expect(keepsPrefix(request, turns[2].request)).toBe(true)
    systems.add(request.system)

    // The morning's first turn shows what the days before have earned.
    const voice = [/Mr Sato|Kenji|Kenny|Skipper/, /\b(?:polite|neutral|casual)\b/i].map((word) =>
      word.exec(cues)?.[0].toLowerCase(),
    )
    for (const seen of [voice.join(', '), ...layersIn(promptOf(request))]) reached[seen] ??= day - 1

    await expect
      .poll(async () => JSON.parse(await dsh.read('relationship/state.json')).days.at(-1), { interval: 5 })
      .toMatchObject({ day: new Date(dsh.now).toISOString().slice(0, 10), turns: 3 })
    if (day === 1) await expect.poll(() => summary(session)).toBeTruthy()
    await session.close()
    await dsh.advance({ days: 1 })
    if (day === Math.floor(DAYS / 2)) await dsh.restart()
  }

  expect(reached).toEqual(Object.fromEntries(Object.entries(MILESTONES).filter(([, day]) => day < DAYS)))
  expect(systems.size).toBe(1)
  expect(dsh.model.of('background')).toHaveLength(1)
}, 900_000)

it('shows a locked layer nowhere, and cues an unlocked one only when it is relevant and private', async () => {
  await using dsh = await start(options({ config: { state: { background: { journalText: true } } } }))
  const session = await dsh.session()
  await session.say('Hello!')
  await expect.poll(() => summary(session)).toEqual({ layers: 4, unlocked: 0, outdated: false })
  expect(promptOf(dsh.model.of('background')[0])).toContain(OUTLINE)
  expect(promptOf(dsh.model.of('background')[0])).not.toContain('Ken')

  const { request } = await session.say(`${ASK} Was there a lighthouse, or a letter?`)
  expect(promptOf(request)).toContain('something is there')
  const commands = ['status', 'status --json', 'preview', 'doctor', 'usage', 'backstory']
  const shown = await Promise.all(commands.map((command) => session.command(`/persona ${command}`)))
  const sent = dsh.model.of('conversation').map(promptOf).join()
  expect(layersIn([shown, sent, dsh.output, await everyFile(dsh)].join())).toEqual([])
  expect(sent).not.toContain(OUTLINE)

  await setTrust(dsh, 0.45)
  expect(layersIn(await ask(dsh, 'Lovely weather today, haha.'))).toEqual([])
  expect(layersIn(await ask(dsh, 'Fix the failing test in the ferry module.'))).toEqual([])
  expect(layersIn(await ask(dsh, 'Good morning! Do you like the ferry in winter?'))).toEqual(['PAST-2'])
  for (const text of [ASK, '昔の話を聞かせて', '说说你的过去吧'])
    expect(layersIn(await ask(dsh, text))).toEqual(['PAST-1', 'PAST-2'])

  await (await dsh.session()).command('/persona discreet')
  await setTrust(dsh, 0.9)
  expect(layersIn(await ask(dsh))).toEqual([])
  await setTrust(dsh, 0)
  await (await dsh.session()).command('/persona discreet off')
  expect(layersIn(await ask(dsh))).toEqual(['PAST-1', 'PAST-2'])
})

it('hints at nothing over lunch, and gives a note each time that the user asks', async () => {
  await using dsh = await start(options())
  const session = await dsh.session()
  for (const text of ['Good morning!', 'What should I have for lunch?', 'Ramen it is, haha. Do you like it?'])
    expect((await session.say(text)).cues).not.toContain('past')
  for (const text of ['What was your last job like?', 'Come on, tell me about your past.'])
    expect((await session.say(text)).cues).toContain('something is there')
})

it('keeps her past when the outline changes, until the user asks for a new one', async () => {
  await using dsh = await start(options({ files: { 'relationship/state.json': trusting(0.25) } }))
  const session = await dsh.session()
  await session.say('Hello!')
  await expect.poll(() => summary(session)).toBeTruthy()
  await dsh.write('persona.yaml', PERSONA.replace(OUTLINE, 'She lost a friend.'))
  expect(layersIn(await ask(dsh))).toEqual(['PAST-1'])
  expect(await session.command('/persona doctor')).toContain('/persona backstory regenerate')

  dsh.model.background = { fail: 500 }
  expect(await session.tryCommand('/persona backstory regenerate')).toMatchObject({ ok: false })
  expect(layersIn(await ask(dsh))).toEqual(['PAST-1'])

  dsh.model.background = story('NEW')
  expect(await session.command('/persona backstory regenerate')).toContain('1 of 4 layers')
  expect(layersIn(await ask(dsh))).toEqual(['NEW-1'])
  expect(dsh.model.of('background')).toHaveLength(3)
})

it('works with no outline, with a failing model and with a damaged file', async () => {
  await using dsh = await start(options({ persona: 'name: Rin\n', model: { background: { fail: 500 } } }))
  const session = await dsh.session()
  expect((await session.say(ASK)).cues).not.toContain('past')
  expect((await session.tryCommand('/persona backstory regenerate')).text).toContain('no wound.outline')
  expect(dsh.model.of('background')).toEqual([])

  await dsh.write('persona.yaml', PERSONA)
  await session.say('Hello!')
  await expect.poll(() => dsh.model.of('background').length).toBeGreaterThan(0)
  expect(await ask(dsh)).toMatch(/Mr Sato[\s\S]*something is there|something is there[\s\S]*Mr Sato/)

  const damaged = '{"version": 1, "story": {"name": "Rin", "outline": "", "encoded": "AAAA"}}'
  await dsh.write('backstory.json', damaged)
  dsh.model.background = story('PAST')
  expect(await ask(dsh)).toContain('Mr Sato')
  expect((await session.tryCommand('/persona backstory regenerate')).text).toContain('is damaged')
  expect(await dsh.read('backstory.json')).toBe(damaged)
})
