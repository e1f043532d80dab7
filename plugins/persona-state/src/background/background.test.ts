import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import * as v from 'valibot'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { createSurroundings } from '../runtime/surroundings.ts'
import { assembleBackground } from './background.ts'
import { BackgroundConfig } from './config.ts'

const HOUR = 3_600_000
const ROUTE = { provider: 'main', model: 'big' }
const LIGHT = { provider: 'other', model: 'small' }
const OK = { text: '{"fact": "tea"}', ending: 'complete', tokens: { input: 40, output: 10 } }
const schema = v.object({ fact: v.string() })
const question = (prompt, more) => ({
  purpose: 'learn',
  system: 'Learn.',
  prompt,
  schema,
  maxTokens: 100,
  ...more,
})
const until = (check) => vi.waitFor(check, { timeout: 15_000, interval: 10 })
const never = () => new Promise(() => {})

/** A data folder, a clock and a model, on which any number of processes can be started. */
function machine({ batch } = {}) {
  const dataDir = mkdtempSync(join(tmpdir(), 'background-'))
  onTestFinished(() => rmSync(dataDir, { recursive: true, force: true }))
  const m = {
    now: Date.UTC(2027, 0, 1, 12),
    answer: async () => OK,
    serves: () => true,
    readTurns: async (session, turns) =>
      turns.map((turn) => ({ turn, said: [`said ${session}${turn}`], reply: '' })),
    confidential: false,
    requests: [],
    learned: [],
    reports: [],
    path: (name) => join(dataDir, 'background', name),
    jobs: () => JSON.parse(readFileSync(m.path('jobs.json'), 'utf8')).jobs,
    // Closing a lock file would drop this process's lock on it.
    stored: () =>
      readdirSync(m.path(''))
        .map((name) => (name[0] === '.' ? '' : readFileSync(m.path(name))))
        .join(),

    start(config = {}) {
      const { surroundings } = createSurroundings(dataDir, (_layer, error) => m.reports.push(error.message))
      const models = {
        serves: (route) => m.serves(route),
        defaultRoute: () => undefined,
        complete: (request) => m.requests.push(request) && m.answer(request),
      }
      async function run(job) {
        const said = (await job.turns()).flatMap((turn) => turn.said).join()
        await job.ask(question(said))
        m.learned.push(said)
      }
      const background = assembleBackground(
        models,
        { ...surroundings, now: () => m.now },
        v.parse(BackgroundConfig, config),
        {
          layers: () => [{ name: 'learner', jobs: { learn: { batch, run } } }],
          readTurns: (...args) => m.readTurns(...args),
          policy: { allows: () => !m.confidential },
          appliesIn: (workspace, here) => workspace === here,
        },
      )
      onTestFinished(() => background.stop())
      const action = (name) => background.layer.actions.find((action) => action.name === name)
      return {
        ...background,
        run: async (name) => action(name).command.format(await action(name).run({})),
        add(id, turn, { workspace = '/app', route = ROUTE, ...options } = {}) {
          const session = { id, workspace, confidential: false }
          const messages = [{ appraisal: { hold: false } }]
          return background.enqueue(
            'learn',
            { session, turn, now: m.now++, timeZone: 'UTC', messages, route },
            options,
          )
        },
      }
    },
  }
  return m
}

describe('asking a model', { timeout: 30_000 }, () => {
  it('masks what it sends, and journals the call without its text', async () => {
    const m = machine()
    const dsh = m.start()
    expect(await dsh.ask(question('canary, password is hunter2'), { route: ROUTE })).toEqual({ fact: 'tea' })
    expect(m.requests[0].prompt).toBe('canary, password is [secret]')
    expect(m.stored()).not.toMatch(/canary|tea/)
    expect(await dsh.run('usage')).toMatch(
      /Today: 50 tokens \(the cap is 750,000\)[\s\S]*learn on main\/big: ok/,
    )
  })

  it('keeps texts on request, but none that is hidden, confidential or forgotten', async () => {
    const m = machine()
    const dsh = m.start({ journalText: true })
    await dsh.ask(question('ordinary'), { route: ROUTE })
    await dsh.ask(question('canary', { hidden: true }), { route: ROUTE })
    await dsh.ask(question('canary'), { route: ROUTE, session: { confidential: true } })
    expect(m.stored()).toContain('ordinary')
    expect(m.stored()).not.toContain('canary')
    await dsh.layer.erase({ kind: 'memory', texts: ['in other words'], turns: [] })
    expect(m.stored()).not.toContain('ordinary')
  })

  it('keeps no text of a job that was under way when something was forgotten', async () => {
    const m = machine()
    const answered = Promise.withResolvers()
    m.answer = () => answered.promise
    const dsh = m.start({ journalText: true })
    await dsh.add('canary', 1)
    await until(() => expect(m.requests).toHaveLength(1))
    await dsh.layer.erase({ kind: 'memory', texts: ['in other words'], turns: [] })
    answered.resolve(OK)
    await until(() => expect(m.jobs()).toEqual([]))
    expect(m.requests[0].prompt).toContain('said canary1')
    expect(m.stored()).not.toContain('said canary1')

    await dsh.ask(question('afterwards'), { route: ROUTE })
    expect(m.stored()).toContain('afterwards')
  })

  it('takes the lighter route, except for a confidential conversation', async () => {
    const m = machine()
    const dsh = m.start({ route: LIGHT })
    const session = { confidential: true }
    dsh.noteRoute(LIGHT)
    await dsh.ask(question('a'), { route: ROUTE })
    await dsh.ask(question('b'), { route: ROUTE, session })
    await expect(dsh.ask(question('c'), { session })).rejects.toMatchObject({ failure: 'unavailable' })
    m.confidential = true
    await dsh.add('s', 1)
    await until(() => expect(m.requests.map(({ route }) => route)).toEqual([LIGHT, ROUTE, ROUTE]))
  })

  it('gives up at the deadline on a model that ignores it', async () => {
    const m = machine()
    m.answer = never
    const answer = m.start().ask(question('a', { timeoutMs: 50 }), { route: ROUTE })
    await expect(answer).rejects.toMatchObject({ failure: 'timeout' })
  })

  it('holds the cap against calls made at once by two processes', async () => {
    const m = machine()
    m.answer = async () => ({ ...OK, tokens: { input: 1, output: 100 } })
    const both = [m.start({ dailyTokens: 250 }), m.start({ dailyTokens: 250 })]
    await Promise.allSettled(
      [...both, ...both, ...both].map((dsh) => dsh.ask(question('a'), { route: ROUTE })),
    )
    expect(m.requests).toHaveLength(2)
  })
})

describe('a job', { timeout: 30_000 }, () => {
  it('gathers turns across sessions and processes, apart by workspace and route, without their text', async () => {
    const m = machine({ batch: { turns: 3, idleMs: HOUR } })
    await m.start().add('a', 1)
    await m.start().add('a', 1)
    await m.start().add('x', 1, { workspace: '/other' })
    await m.start().add('y', 1, { route: LIGHT })
    await m.start().add('b', 1)
    await m.start().add('a', 2)
    await until(() => expect(m.learned).toEqual(['said a1,said b1,said a2']))
    expect(m.stored()).not.toContain('said')
  })

  it.each([
    ['talk pauses', (m) => Object.assign(m, { now: m.now + HOUR })],
    ['the clock is set back', (m) => Object.assign(m, { now: m.now - 900 * HOUR })],
    ['compaction nears', () => ({ flush: 'a' })],
  ])('stops gathering when %s', async (_, happen) => {
    const m = machine({ batch: { turns: 3, idleMs: HOUR } })
    const dsh = m.start()
    await dsh.add('a', 1)
    dsh.wake(happen(m))
    await until(() => expect(m.learned).toEqual(['said a1']))
  })

  it('is retried later a bounded number of times, and then only on command', async () => {
    const m = machine()
    m.answer = async () => ({ text: '', ending: 'error', code: '500 SERVER' })
    const dsh = m.start()
    await dsh.add('a', 1, { key: 'only' })
    for (let failures = 1; failures <= 7; failures++) {
      await until(() => dsh.wake() ?? expect(m.jobs()[0].failures).toBe(failures))
      m.now += 12 * HOUR
    }
    await dsh.add('a', 2, { key: 'only' })
    expect(m.jobs()).toMatchObject([{ state: 'abandoned' }])
    expect(dsh.layer.doctor().warnings).toEqual([expect.stringMatching(/Gave up on 1 .*500 SERVER/)])
    expect(m.requests).toHaveLength(7)

    m.answer = async () => OK
    expect(await dsh.run('retry')).toBe('Trying 1 job again.')
    await until(() => expect(m.learned).toEqual(['said a1']))
  })

  it('waits as long as a 429 asks, and keeps later turns behind it', async () => {
    const m = machine()
    m.answer = async () => ({ text: '', ending: 'error', code: '429', retryAfterMs: HOUR })
    const dsh = m.start()
    await dsh.add('a', 1)
    await until(() => expect(m.jobs()[0].wait.ms).toBe(HOUR))
    m.answer = async () => OK
    await dsh.add('a', 2)
    m.now += HOUR
    await until(() => dsh.wake() ?? expect(m.learned).toEqual(['said a1', 'said a2']))
  })

  it('waits for a provider that is not there, at no cost', async () => {
    const m = machine()
    m.serves = () => false
    const dsh = m.start()
    await dsh.add('a', 1)
    expect(dsh.layer.doctor().notes.join()).toContain('main/big waits')
    expect(m.jobs()).toMatchObject([{ starts: 0 }])
    m.serves = () => true
    dsh.providersChanged()
    await until(() => expect(m.learned).toHaveLength(1))
  })

  it('waits for a turn to reach the log, then goes on without a deleted session', async () => {
    const m = machine({ batch: { turns: 2, idleMs: HOUR } })
    const { readTurns } = m
    m.readTurns = (session, turns) =>
      session === 'gone' ? Promise.reject(new Error()) : readTurns(session, turns)
    const dsh = m.start()
    await dsh.add('gone', 1)
    await dsh.add('a', 1)
    await until(() => expect(m.jobs()[0].failures).toBe(1))
    await until(() => {
      m.now += HOUR
      dsh.wake()
      expect(m.learned).toEqual(['said a1'])
    })
  })

  it('may finish while unloading, or is aborted and keeps its retries and its id', async () => {
    const m = machine()
    m.answer = () => sleep(20, OK)
    const first = m.start()
    await first.add('a', 1)
    await until(() => expect(m.requests).toHaveLength(1))
    await first.stop()
    expect(m.learned).toHaveLength(1)

    m.answer = never
    const second = m.start()
    await second.add('a', 2)
    await until(() => expect(m.requests).toHaveLength(2))
    const { id } = m.jobs().at(-1)
    await second.stop()
    expect(m.requests[1].signal.aborted).toBe(true)
    expect(m.jobs()).toMatchObject([{ id, failures: 0 }])
  })

  it('learns nothing from a turn that is forgotten while the model thinks', async () => {
    const m = machine({ batch: { turns: 2, idleMs: HOUR } })
    const [dsh, other] = [m.start(), m.start()]
    m.answer = async () => {
      await other.layer.erase({ kind: 'memory', texts: [], turns: [{ session: 'a', turn: 1 }] })
      return OK
    }
    await dsh.add('a', 1)
    await dsh.add('a', 2)
    await until(() => expect(m.learned).toEqual(['said a2']))
  })

  it('goes with its workspace when that is erased', async () => {
    const m = machine({ batch: { turns: 9, idleMs: HOUR } })
    const dsh = m.start()
    await dsh.add('a', 1)
    await dsh.add('b', 1, { workspace: '/client' })
    await dsh.layer.erase({ kind: 'workspace', workspace: '/client' })
    expect(m.jobs()).toMatchObject([{ workspace: '/app' }])
  })

  it('is refused when its data is large or the queue is unreadable, which is left as it is', async () => {
    const m = machine({ batch: { turns: 9, idleMs: HOUR } })
    const dsh = m.start()
    await expect(dsh.add('a', 1, { data: 'x'.repeat(2000) })).rejects.toThrow('limited to 1024')
    await dsh.add('a', 1)
    writeFileSync(m.path('jobs.json'), '{"vers')
    await expect(dsh.add('a', 2)).rejects.toThrow('jobs.json cannot be read')
    expect(readFileSync(m.path('jobs.json'), 'utf8')).toBe('{"vers')
  })
})
