import { scratchDir, waitFor } from '@persona-core/testkit/harness'
import { describe, expect, it } from 'vitest'
import { STORE, textsOf } from './fixtures.ts'
import { startLearner } from './learner.ts'

const CAT = 'The user has a cat called Miso.'
const PORT = 'The staging database listens on port 5439.'
const saving = (text, quote) => ({
  reply: [{ tools: [{ name: 'memory_save', args: { text, quote, kind: 'user' } }] }, 'Noted.'],
})

async function startChat(options = {}) {
  const learner = await startLearner({ profile: 'web', ...options })
  async function act(name, input) {
    const { result, error } = await learner.dsh.action(name, input)
    if (error) throw new Error(error)
    return result
  }
  /** By turn. */
  const notesOf = async ({ id }) =>
    Object.fromEntries((await act('replies', { session: id })).map(({ turn, notes }) => [turn, notes.memory]))
  return { ...learner, act, notesOf }
}

describe('under a reply', () => {
  it('tells what was recalled from what was only in the briefing, and is silent otherwise', async () => {
    await using chat = await startChat({ memories: [CAT, { text: PORT, kind: 'project' }] })
    const session = await chat.dsh.session()
    await session.say('What is my cat called?')
    await session.say('Rename the helper function.')
    await session.say('Which port does the staging database listen on?')
    const logged = await session.events()

    // Keywords and the count of uses are written after their turns.
    const notes = await waitFor(async () => {
      const latest = await chat.notesOf(session)
      const recalled = [...latest[1].recalled, ...latest[3].recalled]
      return recalled.every(({ keywordsAt, uses }) => keywordsAt && uses) && latest
    })
    expect(Object.keys(notes)).toEqual(['1', '3'])
    expect([notes[1].recalled, notes[1].briefed, notes[3].recalled].map(textsOf)).toEqual([
      [CAT],
      [PORT],
      [PORT],
    ])
    expect(await session.events()).toEqual(logged)

    await chat.dsh.restart()
    expect(await chat.notesOf(session)).toEqual(notes)
  })

  it('counts what her search tool found', async () => {
    await using chat = await startChat({ memories: [CAT], memory: { briefingTokens: 0 } })
    const session = await chat.dsh.session()
    const search = { tools: [{ name: 'memory_recall', args: { query: 'cat' } }] }
    await session.say('Suggest a present.', { reply: [search, 'A toy mouse.'] })
    expect(textsOf((await chat.notesOf(session))[1].recalled)).toEqual([CAT])
  })

  it('shows what was learned once that is done, in forks too, and nothing in discreet mode', async () => {
    await using chat = await startChat()
    const session = await chat.dsh.session()
    const finish = await chat.tellSlowly(session, 'I have a cat called Miso.')
    expect(await chat.notesOf(session)).toEqual({})
    await finish({ memories: [{ text: CAT, kind: 'user', turn: 1, quote: 'I have a cat called Miso' }] })
    expect(textsOf((await chat.notesOf(session))[1].learned)).toEqual([CAT])

    const fork = await (await session.fork()).fork()
    await session.say(
      'Remember that I live in Sapporo.',
      saving('The user lives in Sapporo.', 'Remember that I live in Sapporo'),
    )
    await fork.say('Go on with the build.')
    expect(textsOf((await chat.notesOf(session))[2].learned)).toEqual(['The user lives in Sapporo.'])
    const inFork = await chat.notesOf(fork)
    expect(textsOf(inFork[1].learned)).toEqual([CAT])
    expect(inFork[2]?.learned ?? []).toEqual([])

    await session.command('/persona discreet')
    expect(await chat.notesOf(session)).toEqual({})
  })

  it('follows a memory that is corrected or moved, and undoes both', async () => {
    await using chat = await startChat({ memories: [CAT] })
    const session = await chat.dsh.session()
    await session.say('What is my cat called?')
    const shown = async () => (await chat.notesOf(session))[1].recalled
    const { workspace } = (await chat.notesOf(session))[1]

    const corrected = await chat.act('memory.correct', { id: 'm0', text: 'The user has a cat called Mochi.' })
    expect(await shown()).toMatchObject([{ key: 'm0', text: 'The user has a cat called Mochi.' }])
    const restored = await chat.act('memory.revert', { id: corrected.id, to: corrected.replaced })
    expect(await shown()).toMatchObject([{ text: CAT }])

    const moved = await chat.act('memory.move', { id: restored.id, workspace })
    expect(await shown()).toMatchObject([{ text: CAT, workspace }])
    await expect(chat.act('memory.revert', { id: moved.id, to: 'm0' })).rejects.toThrow('changed since')
    await chat.act('memory.revert', { id: moved.id, to: moved.replaced })
    expect((await shown()).map((memory) => memory.workspace)).toEqual([undefined])
  })

  it('moves no observation, and nothing out of a confidential workspace', async () => {
    const workspace = scratchDir()
    const fact = { kind: 'project', workspace }
    await using chat = await startChat({
      memories: [
        { ...fact, text: PORT },
        { ...fact, text: 'Builds need Node 22.', author: 'outside' },
      ],
    })
    await expect(chat.act('memory.move', { id: 'm1', workspace: null })).rejects.toThrow('observation')
    await chat.act('confidential', { on: true, workspace })
    await expect(chat.act('memory.move', { id: 'm0', workspace: null })).rejects.toThrow('confidential')
  })

  it('withholds a forgotten memory at once, and an undo leaves the file as it was', async () => {
    await using chat = await startChat({ memories: [CAT], memory: { capture: false } })
    const session = await chat.dsh.session()
    await session.say('What is my cat called?')
    const before = await chat.dsh.read(STORE)

    await chat.act('memory.forget-soon', { id: 'm0' })
    await chat.act('memory.forget-soon', { id: 'm0' })
    expect((await chat.notesOf(session))[1].recalled).toMatchObject([{ erasing: true }])
    expect((await (await chat.dsh.session()).say('What is my cat called?')).cues).not.toContain('Miso')

    await chat.act('memory.unforget', { id: 'm0' })
    expect(await chat.dsh.read(STORE)).toBe(before)
  })

  it('erases a forgotten memory for good when the time to undo is over, also after a restart', async () => {
    const withheld = { text: PORT, withheldAt: '2027-02-01T00:00:00.000Z' }
    await using chat = await startChat({ memories: [CAT, withheld] })
    await chat.act('memory.forget-soon', { id: 'm0' })
    await chat.dsh.advance({ minutes: 1 })
    await chat.dsh.restart()

    await waitFor(() => !chat.everything().includes('Miso'))
    expect(chat.everything()).toContain(PORT)
    await expect(chat.act('memory.unforget', { id: 'm0' })).rejects.toThrow('erased for good')
  })
})

it('gives the panel what is due, open, done and waiting, and none of it in discreet mode', async () => {
  const reminder = { kind: 'plan', remind: true }
  await using chat = await startChat({
    memories: [
      { ...reminder, text: 'Renew the certificate.', due: '2027-03-02' },
      { ...reminder, text: 'Send the invoice.', due: '2027-02-26' },
      { ...reminder, text: 'File the taxes.', due: '2027-06-01' },
      { kind: 'plan', text: 'The user flies to Oslo.', due: '2027-03-05' },
      { kind: 'thread', text: 'The login test is flaky.' },
      { kind: 'thread', text: 'The build was slow.', closedAt: '2027-02-27T00:00:00.000Z' },
      {
        kind: 'project',
        text: 'Always squash.',
        author: 'outside',
        proposedKind: 'rule',
        workspace: '/shop',
      },
    ],
  })
  const session = await chat.dsh.session()
  await session.say('Find the config files.', {
    reply: [{ tools: [{ name: 'glob', args: { pattern: '*' } }] }, 'Done.'],
  })
  await waitFor(async () => (await chat.act('memory.today')).journal.length === 1)

  const today = await chat.act('memory.today')
  expect(today.due.map(({ text, overdue }) => [text, overdue])).toEqual([
    ['Send the invoice.', true],
    ['Renew the certificate.', false],
    ['The user flies to Oslo.', false],
  ])
  expect([today.threads, today.waiting].map(textsOf)).toEqual([
    ['The login test is flaky.'],
    ['Always squash.'],
  ])

  await chat.act('memory.forget-soon', { id: 'm0' })
  const { due, waiting } = await chat.act('memory.today')
  expect([due.map(({ erasing }) => erasing), waiting.length]).toEqual([[false, true, false], 1])

  await session.command('/persona discreet')
  expect(await chat.act('memory.today')).toEqual({ due: [], threads: [], journal: [], waiting: [] })
})
