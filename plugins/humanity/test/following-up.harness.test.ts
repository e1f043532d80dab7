import { start, waitFor } from '@persona-core/testkit/harness'
import { expect, it } from 'vitest'

const CHAT = 'Nice weather today, huh?'
const TASK = 'Fix the failing test in src/parser.ts'
const AFTER_THE_TASK = 'Only once it is finished'
const NOW = '2027-03-01T12:00:00Z'

const startWith = (...memories) =>
  start({
    layers: ['memory', 'humanity'],
    persona: 'name: Rin\nlanguage: en\n',
    now: new Date(NOW),
    config: { state: { deadlineMs: 10_000 }, memory: { capture: false }, humanity: { dailyMood: 0.3 } },
    files: {
      // A fixed seed fixes each day's mood.
      'installation.json': JSON.stringify({ version: 1, seed: 'following-up' }),
      'memory/memories.jsonl': memories
        .map((one) => `${JSON.stringify({ createdAt: NOW, ...one })}\n`)
        .join(''),
    },
  })

const notesOf = async (dsh, text, session?) => (await (session ?? (await dsh.session())).say(text)).cues
const lineOf = (key, notes) => notes.split('\n').find((line) => line.startsWith(`(${key})`))

it('asks once how a plan went, only after its day, and at the end of a task in a session that spans the days', async () => {
  await using dsh = await startWith({ kind: 'plan', text: 'A conference talk.', due: '2027-03-03' })
  const session = await dsh.session()
  const asked = []
  for (let day = 1; day <= 5; day++) {
    asked.push(lineOf('thread', await notesOf(dsh, TASK, session)))
    await dsh.advance({ days: 1 })
  }
  expect(asked.map(Boolean)).toEqual([false, false, false, true, false])
  expect(asked[3]).toMatch(new RegExp(`${AFTER_THE_TASK}.*turned out: "A conference talk."`))
})

it('asks about an outage with the next day’s first task, and not with another task of the same day', async () => {
  await using dsh = await startWith({ kind: 'thread', text: 'The payments outage is not explained.' })
  expect(lineOf('thread', await notesOf(dsh, TASK))).toBeUndefined()
  await dsh.advance({ days: 1 })
  expect(lineOf('thread', await notesOf(dsh, TASK))).toContain('payments outage')
})

it('welcomes the user back from a trip that she knew of by asking about it, once', async () => {
  await using dsh = await startWith({ kind: 'plan', text: 'A trip to Oslo with my wife.', due: '2027-03-12' })
  await notesOf(dsh, TASK)
  await dsh.advance({ days: 14 })

  const notes = await notesOf(dsh, CHAT)
  expect(lineOf('welcome', notes)).toMatch(/Ask how this went.*Oslo/)
  expect(notes).not.toContain('do not ask')
  expect(lineOf('thread', await notesOf(dsh, CHAT))).toBeUndefined()
})

it('keeps an anniversary for the end of a task', async () => {
  await using dsh = await startWith()
  await (await dsh.session()).command('/persona anniversary add 2025-03-01 Launch day')
  expect(lineOf('anniversary', await notesOf(dsh, TASK))).toMatch(
    new RegExp(`${AFTER_THE_TASK}.*"Launch day"`),
  )
})

it('knows an anniversary when she is asked, on any day and in each language', async () => {
  await using dsh = await startWith()
  const session = await dsh.session()
  await session.command('/persona anniversary add 2025-06-10 Launch day')
  await session.command('/persona anniversary add 09-20 結婚記念日')
  await notesOf(dsh, CHAT)
  await waitFor(() => dsh.read('relationship/state.json'))
  const datesFor = async (text) => lineOf('dates', await notesOf(dsh, text))

  expect(await datesFor('When was our launch?')).toContain('"Launch day: 2025-06-10, next on 2027-06-10"')
  expect(await datesFor('結婚記念日っていつだっけ？')).toContain('"結婚記念日: 09-20, next on 2027-09-20')
  expect(await datesFor('我们认识多久了？')).toContain('first talked: 2027-03-01')
  expect(await datesFor('Launch the dev server.')).toBeUndefined()
})

it.each(['Prod was down for six hours. What an outage.', '本番で障害が起きて徹夜だった'])(
  'is not cheerful by lot on the morning after: %s',
  async (badDay) => {
    await using dsh = await startWith()
    const session = await dsh.session()
    while ((await session.status()).humanity.baseline < 0.1) await dsh.advance({ days: 1 })
    expect(await notesOf(dsh, TASK)).toContain('slightly bright')

    await dsh.advance({ days: -1 })
    await notesOf(dsh, badDay)
    await waitFor(async () => (await dsh.read('humanity.json').catch(() => ''))?.includes('lastHardDay'))
    await dsh.advance({ days: 1 })
    expect(await notesOf(dsh, TASK)).not.toContain('slightly bright')
    expect((await session.status()).humanity.baseline).toBe(0)
  },
)
