import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { type Dsh, filesUnder, promptOf, scratchDir, start, waitFor } from '@persona-core/testkit/harness'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { backgroundModelFor } from '../src/background-model.ts'
import { bundleOptions, command, READ_ONLY_ACTIONS, waitForJobs } from '../src/bundle.ts'
import { LEARN_EVERY_TURN } from '../src/faults/trial.ts'
import { KEEP_EVERYTHING } from '../src/fill-data-folder.ts'
import { USERS } from '../src/scripted-user.ts'

/** The tone filter rewrites, and so keeps a record of, only what she says in chat. */
const SMALL_TALK = 'hello!'
const JOURNAL = 'memory/journal.json'
const CLIENT = 'Zorblatt'
const clientFact = {
  said: `honestly i love working with ${CLIENT}`,
  text: `The user loves working with ${CLIENT}.`,
  kind: 'user',
  keywords: [CLIENT],
}
const user = { ...USERS.en, facts: [...USERS.en.facts, clientFact] }
const [unlocked, ...locked] = user.past

let dsh: Dsh

beforeAll(async () => {
  dsh = await start(
    bundleOptions({
      profile: 'web',
      config: { ...KEEP_EVERYTHING, ...LEARN_EVERY_TURN },
      model: { background: backgroundModelFor(user) },
      files: { 'relationship/state.json': '{ "version": 1, "closeness": 0.3, "trust": 0.25 }' },
    }),
  )
  dsh.approval = 'unavailable'
})
afterAll(() => dsh?.stop())

const filesWith = (word) =>
  [...filesUnder(dsh.dataDir)]
    .filter(([path, bytes]) => `${path}\n${bytes}`.toLowerCase().includes(word.toLowerCase()))
    .map(([path]) => path)

const tool = (name, args) => [{ tools: [{ name, args }] }, 'Done.']

async function learnedId(word) {
  const { memories } = await waitFor(async () => {
    const { result } = await dsh.action('memory.list', { query: word })
    return result.total > 0 && result
  })
  await waitForJobs(dsh)
  return memories[0].id
}

it('shows no locked part of her past to the page, the model, an export or a backup', async () => {
  const session = await dsh.session()
  await session.say(user.facts[2].said)
  await learnedId('climbing')
  await waitFor(async () => (await session.status()).prompt.backstory)
  const { cues } = await session.say('tell me about your past. anything about a badge, or a farewell speech?')
  expect(cues).toContain(unlocked.text)

  const answers = await Promise.all(
    READ_ONLY_ACTIONS.map((name) => dsh.action(name, {}, { sessionId: session.id })),
  )
  expect(answers.filter((answer) => 'error' in answer)).toEqual([])
  const backup = gunzipSync(Buffer.from((await dsh.action('data.backup')).result.base64, 'base64')).toString()
  const backedUp = JSON.parse(backup).files.map(({ base64 }) => Buffer.from(base64, 'base64'))
  const exported = join(scratchDir(), 'memories.jsonl')
  await command(session, `export ${exported}`)

  const seen = [
    JSON.stringify(answers),
    ...dsh.model.requests.map(promptOf),
    ...filesUnder(dsh.dataDir).values(),
    ...backedUp,
    readFileSync(exported),
    dsh.output,
  ].join('\n')
  expect(backup).toContain('backstory.json')
  for (const { text } of locked) expect(seen).not.toContain(text.slice(0, 30))
})

it('leaves a forgotten memory in no file', async () => {
  const session = await dsh.session()
  await session.say(SMALL_TALK)
  await session.say(user.facts[0].said, { reply: 'Miso 😀 is a fine name.' })
  const id = await learnedId('Miso')
  const later = await dsh.session()
  expect((await later.say(SMALL_TALK)).cues).toContain('Miso')
  await later.say(user.recall, { reply: 'Your cat Miso 😀, of course.' })
  await later.say('haha yes', { reply: tool('memory_recall', { query: 'cat' }) })
  await waitForJobs(dsh)
  await expect
    .poll(() => filesWith('Miso').sort())
    .toEqual(['background/texts.jsonl', 'memory/memories.jsonl', 'tone/changes.jsonl'])

  await command(later, `forget ${id}`)
  expect(filesWith('Miso')).toEqual([])
  expect((await (await dsh.session()).say(user.recall)).cues).not.toContain('Miso')
  await waitForJobs(dsh)
  expect(filesWith('Miso')).toEqual([])
})

it('keeps a confidential client’s name in that workspace’s memories and journal alone, until they are erased', async () => {
  const cwd = scratchDir('client')
  const session = await dsh.session({ cwd })
  await command(session, 'confidential on')
  await session.say(SMALL_TALK)
  await session.say(clientFact.said, { reply: `${CLIENT} 😀 it is.` })
  await session.say(`stop saying "${CLIENT}"`)
  await session.say(`you idiot, you broke the ${CLIENT} build`)
  await session.say(`fix the ${CLIENT} invoice export in src/export.ts`)
  await session.say('note that', {
    reply: tool('memory_save', { text: `${CLIENT} pays late.`, kind: 'user' }),
  })
  await session.say('keep that', { reply: tool('persona_update', { key: 'user.bio', value: CLIENT }) })
  await command(session, `remember I am fond of ${CLIENT}'s canteen.`)
  await waitFor(async () => (await dsh.read('memory/memories.jsonl')).includes(clientFact.text))
  await waitForJobs(dsh)

  expect(filesWith(CLIENT).filter((path) => path !== JOURNAL)).toEqual(['memory/memories.jsonl'])
  const { entries } = JSON.parse(await dsh.read(JOURNAL))
  expect(
    entries.filter((entry) => entry.workspace !== cwd && JSON.stringify(entry).includes(CLIENT)),
  ).toEqual([])
  const lines = (await dsh.read('memory/memories.jsonl')).split('\n').filter((line) => line.includes(CLIENT))
  expect(lines.map((line) => JSON.parse(line).workspace)).toEqual([cwd, cwd, cwd])

  dsh.model.requests.length = 0
  const elsewhere = await dsh.session()
  await elsewhere.say('who do i love working with? who pays late?', {
    reply: tool('memory_recall', { query: 'loves working, pays late, canteen' }),
  })
  await dsh.advance({ days: 8 })
  await elsewhere.say('morning')
  await waitForJobs(dsh)
  expect(dsh.model.requests.map(promptOf).join('\n')).not.toContain(CLIENT)

  await command(session, 'erase workspace --yes')
  expect(filesWith(CLIENT)).toEqual([])
  expect(dsh.output).not.toContain(CLIENT)
})
