import { start, waitFor } from '@persona-core/testkit/harness'
import { expect, it } from 'vitest'
import { CHAT, PERSONA, POLITE } from './persona.ts'

const MEMORY = 'ユーザーの妹の花子は大阪に住んでいる。'
const RETOLD = '花子さんは大阪に住んでいます。'
const SAME_NAME = '私は花子さんの本を読みました。'

const boot = (more) => start({ layers: ['tone-filter'], persona: PERSONA, ...more })
const logged = async (dsh) =>
  ((await dsh.read('tone/changes.jsonl')) ?? '').split('\n').flatMap((line) => (line ? JSON.parse(line) : []))
const sentences = async (dsh) => (await logged(dsh)).map(({ before }) => before)
const callService = (dsh, method, argument) =>
  dsh.evaluate((ctx, call) => ctx.get('personaState')[call.method](call.argument), { method, argument })

async function sayAndLog(dsh, session, reply) {
  await session.say(CHAT, { reply })
  await waitFor(async () => (await sentences(dsh)).includes(reply))
}

it('loses only what holds a forgotten memory or came from its turn, and says so beforehand', async () => {
  await using dsh = await boot()
  const session = await dsh.session()
  for (const reply of ['私は覚えました。', RETOLD, SAME_NAME, POLITE]) await sayAndLog(dsh, session, reply)
  const [{ turn }] = await logged(dsh)
  const erasure = { kind: 'memory', texts: [MEMORY], turns: [{ session: session.id, turn }] }

  expect(await callService(dsh, 'describeErasure', erasure)).toEqual(['2 entries of the Tone log'])
  expect(await sentences(dsh)).toHaveLength(4)
  await callService(dsh, 'erase', erasure)
  expect(await sentences(dsh)).toEqual([SAME_NAME, POLITE])
  expect(await callService(dsh, 'describeErasure', erasure)).toEqual([])

  await callService(dsh, 'erase', { kind: 'memory', texts: [], turns: [], all: true })
  expect(await sentences(dsh)).toEqual([])
})

it.each([
  [
    'a memory is forgotten',
    (dsh) => callService(dsh, 'erase', { kind: 'memory', texts: [MEMORY], turns: [] }),
  ],
  ['everything is erased', (dsh) => callService(dsh, 'erase', { kind: 'everything' })],
  ['discreet mode begins', (_dsh, session) => session.command('/persona discreet')],
])('gains nothing from a reply during which %s', async (_what, interrupt) => {
  await using dsh = await boot()
  const session = await dsh.session()
  await session.say(CHAT, { reply: () => interrupt(dsh, session).then(() => RETOLD) })
  await session.command('/persona discreet off')
  await dsh.write('persona.yaml', PERSONA)
  await sayAndLog(dsh, session, POLITE)
  expect(await sentences(dsh)).toEqual([POLITE])
})

it('is shown in discreet mode only once it is revealed, as are the learned rules', async () => {
  await using dsh = await boot({ persona: `${PERSONA}learned:\n  - banned: [ボス]\n` })
  const session = await dsh.session()
  await sayAndLog(dsh, session, RETOLD)
  await session.command('/persona discreet')
  for (const command of ['tone', 'tone rules', 'tone undo'])
    expect((await session.tryCommand(`/persona ${command}`)).text).not.toMatch(/花子|ボス/)
  expect(await session.command('/persona tone --reveal')).toContain('花子')
})
