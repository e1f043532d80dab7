import { start, waitFor } from '@persona-core/testkit/harness'
import { expect, test } from 'vitest'
import { writer } from './writers.ts'

const PERSONA = 'name: Rin\nlanguage: en\n'

// Stands in for the memory layer: one shared memory, one personal cue, and a record of what was on hold.
const MEMORY = {
  id: 'm',
  text: 'They named the flaky server Gerald.',
  keywords: [],
  at: 0,
  personal: true,
  sensitive: false,
}
const companion = (holds) => ({
  inject: ['personaState'],
  apply: (ctx) =>
    ctx.personaState.join({
      name: 'companion',
      recall: ({ kind }) => (kind === 'shared' ? [MEMORY] : []),
      compose: ({ turn }) => [{ key: 'secret', text: `Personal note ${turn}`, priority: 50, personal: true }],
      settle: ({ appraisal }) => void holds.push(appraisal.hold),
    }),
})

test('a guest takes over, is noticed and kept at a distance, and the owner returns', {
  timeout: 180_000,
}, async () => {
  const holds = []
  await using dsh = await start({
    layers: ['recognition'],
    persona: PERSONA,
    plugins: { companion: companion(holds) },
  })
  const [owner, guest] = [writer('en', 'owner'), writer('en', 'guest')]
  let session = await dsh.session()
  const state = async () => (await session.status()).recognition.state
  async function sayUntil(wanted, next) {
    for (const text of next(20)) {
      const turn = await session.say(text)
      if ((await state()) === wanted) return turn
    }
    throw new Error(`She never became ${wanted}.`)
  }

  for (const [index, text] of owner(120).entries()) {
    expect((await session.say(text)).cues).not.toContain('familiarity')
    // A message is scored against those before it, so they must have been learned, as they are at a person's pace.
    await expect
      .poll(() => session.command('/persona recognition'), { interval: 5 })
      .toContain(`headless, en: ${index + 1} `)
  }

  session = await dsh.session()
  const unsure = await sayUntil('unsure', guest)
  expect(unsure.cues).toContain('does not sound quite like')
  expect(unsure.cues).not.toContain('Gerald')

  const stranger = await sayUntil('stranger', guest)
  expect(stranger.cues).toContain('may not be your usual user')
  expect(stranger.cues).not.toContain('Personal note')
  expect(stranger).toMatchObject({ outcome: 'completed', reply: 'OK.' })
  await waitFor(() => holds.at(-1))

  const back = await sayUntil('usual', owner)
  expect(back.cues).toContain('Personal note')

  // Out of the task there is room for her one remark, and the right answer ends the doubt.
  await sayUntil('unsure', guest)
  const asked = await session.say('How are you?', { reply: 'Fine. Remember what we called that server?' })
  expect(asked.cues).toContain('Gerald')
  await session.say('Gerald, of course!')
  expect((await session.status()).recognition).toMatchObject({ state: 'usual', counts: { remembered: 1 } })

  await dsh.advance({ days: 1 })
  await sayUntil('stranger', guest)
  await dsh.restart()
  session = await dsh.session()
  expect(await state()).toBe('stranger')
  await session.command('/persona me')
  expect((await session.status()).recognition).toMatchObject({ state: 'usual', counts: { overrides: 1 } })

  await dsh.advance({ days: 1 })
  await sayUntil('unsure', guest)
  await session.say('今日はスマホから')
  expect(await state()).toBe('usual')

  expect((await session.tryCommand('/persona recognition reset fridge')).text).toContain(
    'headless, desktop, phone',
  )
  await session.command('/persona recognition reset')
  expect(await session.command('/persona recognition')).toContain('No profile yet')
})

test('an unreadable profile costs no turn and is left alone, and unloading leaves nothing behind', async () => {
  const files = { 'recognition/headless-en.json': '{ broken' }
  await using dsh = await start({ layers: ['recognition'], persona: PERSONA, files })
  const session = await dsh.session()
  expect((await session.say('can u fix the parser')).outcome).toBe('completed')
  expect(await session.command('/persona doctor')).toContain('headless-en.json')
  expect(await dsh.read('recognition/headless-en.json')).toBe('{ broken')

  await dsh.setRow('recognition', { disabled: true })
  expect(await session.status()).not.toHaveProperty('recognition')
  expect((await session.tryCommand('/persona me')).ok).toBe(false)

  await dsh.setRow('recognition', { disabled: false, config: { enabled: false } })
  expect((await session.status()).recognition.state).toBe('usual')
})

test.each(['discreet', 'confidential on', 'learning off'])(
  'nothing is learned after /persona %s',
  async (command) => {
    await using dsh = await start({ layers: ['recognition'], persona: PERSONA })
    const session = await dsh.session()
    await session.command(`/persona ${command}`)
    for (const text of writer('en', 'owner')(2)) await session.say(text)
    // Stopping waits for every turn to settle.
    await dsh.restart()
    expect(await (await dsh.session()).command('/persona recognition')).toContain('No profile yet')
  },
)
