import { scratchDir, waitFor } from '@persona-core/testkit/harness'
import { describe, expect, it } from 'vitest'
import { STORE } from './fixtures.ts'
import { startLearner } from './learner.ts'

describe('consolidation', () => {
  it('merges duplicates, and opens new sessions with a portrait that holds nothing private', async () => {
    await using her = await startLearner({
      memories: [
        'The user climbs on weekends.',
        'On weekends the user goes climbing.',
        'The user writes Rust.',
        'The user keeps bees.',
        'The user is in debt.',
        { text: 'The user is looking around.', sensitive: true },
        { text: 'The user adores force-pushes.', author: 'outside' },
        { text: 'Ledger uses Kafka.', kind: 'project' },
        { text: 'Answer in haiku.', kind: 'rule' },
      ],
    })
    her.answer({
      merge: { duplicates: [[1, 2]] },
      portrait: { portrait: 'A Rust programmer who climbs and keeps bees.' },
    })
    await her.tell(await her.dsh.session(), 'Morning.')
    await waitFor(async () => (await her.dsh.read(STORE)).includes('programmer'))

    expect(her.asked('portrait').at(-1)).not.toMatch(/debt|around|force-pushes|Kafka|haiku/)
    const session = await her.dsh.session()
    expect((await session.command('/persona memories weekends')).split('\n')).toHaveLength(1)
    expect((await session.say('Hello')).cues).toContain('A Rust programmer')

    await session.command('/persona forget m3')
    expect(her.everything()).not.toContain('bees')
    expect((await session.say('Hello?')).cues).toMatch(/portrait:.*forgotten/)
  })

  it('merges no rule, and nothing that differs in its author, its reminder or its privacy', async () => {
    const pair = (text, first, second) => [
      { text, ...first },
      { text: `${text} Really.`, ...second },
    ]
    await using her = await startLearner({
      memories: [
        ...pair('Squash before merging.', { kind: 'rule' }, { kind: 'rule' }),
        ...pair('Renew the staging cert.', { kind: 'plan' }, { kind: 'plan', remind: true }),
        ...pair('Ledger uses Kafka.', { kind: 'project', author: 'outside' }, { kind: 'project' }),
        ...pair('The user is looking around.', {}, { sensitive: true }),
        ...pair('The user keeps bees.'),
      ],
    })
    await her.tell(await her.dsh.session(), 'Morning.')
    await waitFor(() => her.asked('merge').length > 0)

    expect(her.asked('merge')[0]).toContain('bees')
    expect(her.asked('merge')[0]).not.toMatch(/Squash|cert|Kafka|around/)
  })
})

describe('keywords for memories that came without', () => {
  const facts = (count) =>
    Array.from({ length: count }, (_, index) => ({ text: `Fact ${index}.`, kind: 'project' }))
  const withKeywords = async (her) => (await her.lines()).filter(({ keywordsAt }) => keywordsAt)

  it('are written once, after a turn, and find the memory from other words', async () => {
    await using her = await startLearner()
    const session = await her.dsh.session()
    await session.command('/persona remember I am allergic to shellfish.')
    her.answer({ keywords: { keywords: { 1: ['restaurant', 'offsite'] } } })
    await her.tell(session, 'Morning.')
    await waitFor(async () => (await withKeywords(her)).length === 1)
    await her.tell(session, 'Still here.')

    expect(her.asked('keywords')).toHaveLength(1)
    expect(her.asked('keywords')[0]).toMatch(/requests that the user may type later.*shellfish/s)
    expect(await session.command('/persona memories offsite')).toContain('shellfish')
  })

  it('come in batches, and only so many a day', async () => {
    await using her = await startLearner({ memories: facts(210) })
    const session = await her.dsh.session()
    await her.tell(session, 'Morning.')
    await waitFor(async () => (await withKeywords(her)).length === 200)
    await her.tell(session, 'Still here.')
    expect(her.asked('keywords')).toHaveLength(10)

    await her.dsh.advance({ hours: 25 })
    await her.tell(session, 'Morning.')
    await waitFor(async () => (await withKeywords(her)).length === 210)
  })

  it('are asked for again an hour after a failure', async () => {
    await using her = await startLearner({ memories: facts(1) })
    const session = await her.dsh.session()
    her.answer({ keywords: 'No.' })
    await her.tell(session, 'Morning.')
    await waitFor(() => her.asked('keywords').length === 1)
    await her.idle(session)
    her.answer({})
    await her.tell(session, 'Still here.')
    expect(her.asked('keywords')).toHaveLength(1)

    await her.dsh.advance({ minutes: 61 })
    await her.tell(session, 'Back.')
    await waitFor(async () => (await withKeywords(her)).length === 1)
  })

  it('are not asked for from another workspace', async () => {
    await using her = await startLearner({
      memories: [...facts(1), { text: 'Canarycorp.', kind: 'project', workspace: scratchDir() }],
    })
    await her.tell(await her.dsh.session(), 'Morning.')
    await waitFor(() => her.asked('keywords').length === 1)
    expect(her.asked('keywords')[0]).not.toContain('Canarycorp')
  })

  it.each([
    ['capture is off', { memory: { capture: false } }, '/persona status'],
    ['learning is paused', {}, '/persona learning off'],
    [
      'the daily cap is reached',
      { config: { state: { background: { dailyTokens: 10 } } } },
      '/persona status',
    ],
  ])('are never asked for while %s', async (_when, options, command) => {
    await using her = await startLearner({ memories: facts(1), ...options })
    const session = await her.dsh.session()
    await session.command(command)
    await session.say('Fix the build.')
    await her.dsh.stop()
    expect(her.dsh.model.of('background')).toEqual([])
  })
})
