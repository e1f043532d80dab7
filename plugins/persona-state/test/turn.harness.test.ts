import { keepsPrefix, lastSaid, promptOf, start, waitFor } from '@persona-core/testkit/harness'
import { afterAll, beforeAll, beforeEach, expect, it } from 'vitest'
import { cue, LONG_REPLY, readProbe, setProbe, TOOL_STEP, withProbe } from './probe.ts'

let dsh: Awaited<ReturnType<typeof start>>
beforeAll(async () => {
  dsh = await start(withProbe)
})
beforeEach(async () => {
  dsh.model.conversation = 'OK.'
  await dsh.advance({ days: 1 })
  await setProbe(dsh, { cues: [], calls: [], settled: [], report: null, stance: null })
})
afterAll(() => dsh.stop())

it('sends the section with its braces, and a standing cue once, then withdraws it in words', async () => {
  await setProbe(dsh, { cues: [cue('a', { standing: true })] })
  const session = await dsh.session()
  const first = await session.say('Fix the build.')
  expect(first.request.system).toContain('PROBE main Rin {{braces}}')
  expect(first.cues).toContain('[a] About a.')
  expect((await session.say('Fix the tests.')).cues).toBe('')
  await setProbe(dsh, { cues: [] })
  expect((await session.say('Fix the docs.')).cues).toBe(
    '<persona-notes>\nNo longer in force: [a]\n</persona-notes>',
  )
})

it('perceives once for each human message, steering included, and not on tool steps', async () => {
  const session = await dsh.session()
  let step = 0
  dsh.model.conversation = async () => {
    if (++step === 2) await session.steer('Use pnpm.')
    return step < 4 ? TOOL_STEP : 'Done.'
  }
  const turn = await session.say('Fix the build.')
  expect(turn.requests).toHaveLength(4)
  const { calls, settled } = await readProbe(dsh)
  expect(calls).toEqual([
    'perceive:Fix the build.',
    'appraise:Fix the build.',
    'perceive:Use pnpm.',
    'appraise:Use pnpm.',
  ])
  expect(settled).toEqual([
    { said: ['Fix the build.', 'Use pnpm.'], reply: 'Done.', hold: false, sent: ['mode'] },
  ])
})

it('keeps mode to each of three sessions at once, and says a once-cue in only one', async () => {
  await setProbe(dsh, { cues: [cue('o', { once: 'three-tabs' })] })
  const sessions = await Promise.all([dsh.session(), dsh.session(), dsh.session()])
  dsh.model.conversation = { text: 'OK.', delayMs: 100 }
  const said = ['Refactor the parser.', 'How was your day?', 'Run the tests.']
  const turns = await Promise.all(sessions.map((session, index) => session.say(said[index])))
  expect(turns.map(({ cues }) => /Mode (\w+)/.exec(cues)[1])).toEqual(['work', 'chat', 'work'])
  expect(turns.filter(({ cues }) => cues.includes('(o)'))).toHaveLength(1)
})

it('shares distress with every tab, ahead of every other cue', async () => {
  await setProbe(dsh, { stance: { coldness: 4 }, cues: [cue('p', { personal: true, priority: 100 })] })
  const [one, other] = [await dsh.session(), await dsh.session()]
  expect((await other.say('Run the tests.')).cues).not.toContain('(p)')
  await one.say("I can't go on like this. I want to die.")
  const { cues } = await other.say('Run them again.')
  expect(cues.split('\n')[1]).toMatch(/^\[care\].*human help/)
  expect(cues).toContain('(p)')
})

it('treats a goal round as work that spends and earns nothing', async () => {
  const session = await dsh.session()
  await session.say('How was your day?')
  await setProbe(dsh, { cues: [cue('o', { once: 'goal' })], calls: [], settled: [] })
  const { cues } = await session.goalRound('Make the tests pass.')
  expect(cues).toBe('<persona-notes>\n[mode] Mode work.\n</persona-notes>')
  expect(await readProbe(dsh)).toMatchObject({ calls: ['appraise:-'], settled: [] })
  expect((await session.say('Go on.')).cues).toContain('(o)')
})

it('restores after compaction what stands now, and overrides the summary once', async () => {
  await setProbe(dsh, { cues: [cue('kept', { standing: true }), cue('o', { once: 'compaction' })] })
  const session = await dsh.session()
  for (const text of ['Fix a.', 'Fix b.', 'Fix c.']) await session.say(text, { reply: LONG_REPLY })
  await session.compact()
  const { cues } = await session.say('Fix d.')
  expect(cues).toContain('summary above has lapsed')
  expect(cues).toContain('[kept]')
  expect(cues).not.toContain('(o)')
  expect((await session.say('Fix e.')).cues).toBe('')
})

it('gives a spawned subagent the brief section and a forked one its parent’s, and neither counts as the user', async () => {
  const session = await dsh.session()
  await session.say('Fix the build.')
  await setProbe(dsh, { cues: [cue('p', { personal: true })], calls: [], settled: [] })
  const spawned = await session.subagent('spawn', 'List the files.')
  const forked = await session.subagent('fork', 'List the files.')
  expect(spawned.request.system).toContain('PROBE spawned')
  expect(forked.request.system).toContain('PROBE main')
  expect(promptOf(spawned.request) + promptOf(forked.request)).not.toContain('(p)')
  expect((await readProbe(dsh)).calls.filter((call) => call.includes('List'))).toEqual([])
})

it('closes the gate on a stranger, says so once, and holds learning', async () => {
  await setProbe(dsh, { cues: [cue('p', { personal: true, standing: true })] })
  const session = await dsh.session()
  await session.say('Fix a.')
  await setProbe(dsh, { report: { familiarity: 'stranger' } })
  expect((await session.say('Fix b.')).cues).toMatch(/\[private\].*\nNo longer in force: \[p\]/)
  expect((await session.say('Fix c.')).cues).toBe('')
  expect((await readProbe(dsh)).settled.map(({ hold }) => hold)).toEqual([false, true, true])
})

it('adds nothing to a rejected step, and leaves its once-cue unspent', async () => {
  await setProbe(dsh, { cues: [cue('o', { once: 'rejected' })] })
  await dsh.evaluate((ctx) => {
    const reject = async (_step, next) => {
      await next()
      stop()
      return { kind: 'reject' }
    }
    const stop = ctx.on('agent/pre-step', reject, { prepend: true })
  })
  const session = await dsh.session()
  await expect(session.say('Fix a.')).rejects.toThrow(/blocked/)
  expect(JSON.stringify(await session.events())).not.toContain('persona-notes')
  expect((await readProbe(dsh)).settled).toEqual([])
  expect((await session.say('Fix b.')).cues).toContain('(o)')
})

it('repeats no cue after a restart, and no once-cue in a later session', async () => {
  const cues = [cue('a', { standing: true }), cue('o', { once: 'restart' })]
  await setProbe(dsh, { cues })
  const session = await dsh.session()
  const before = await session.say('Fix a.')
  expect(before.cues).toContain('(o)')
  await dsh.restart()
  await waitFor(() => readProbe(dsh))
  await setProbe(dsh, { cues })
  const after = await (await dsh.resume(session.id)).say('Fix b.')
  expect(after.cues).toBe('')
  expect(lastSaid(after.request)).toBe('Fix b.')
  expect(keepsPrefix(before.request, after.request)).toBe(true)
  expect((await (await dsh.session()).say('Fix c.')).cues).not.toContain('(o)')
})

it('restores standing cues on the tool step after a compaction in mid-turn', async () => {
  // dsh 0.2 keeps 65,536 tokens of the window free, and never compacts in a smaller one.
  await using small = await start({ ...withProbe, contextWindow: 120_000 })
  await setProbe(small, { cues: [cue('kept', { standing: true })] })
  const isDone = () => small.model.of('compaction').length > 0 || small.model.requests.length > 20
  small.model.conversation = () => (isDone() ? 'Done.' : { ...TOOL_STEP, text: LONG_REPLY.repeat(6) })
  const turn = await (await small.session()).say('Fix everything.')
  expect(turn.outcome).toBe('completed')
  expect(turn.requests.at(-1).messages.at(-1).text).toMatch(/has lapsed.*\[kept\]/s)
  expect((await readProbe(small)).calls).toHaveLength(2)
})

it('puts the notes after the message, or ahead of it with notesFirst, and keeps the prefix', async () => {
  await using first = await start({ ...withProbe, config: { state: { notesFirst: true } } })
  for (const [host, notesLead] of [
    [dsh, false],
    [first, true],
  ]) {
    await setProbe(host, { cues: [cue('a', { standing: true })] })
    const session = await host.session()
    const { request } = await session.say('Fix the build.')
    const prompt = promptOf(request)
    expect(prompt).toContain('[a] About a.')
    expect(prompt.indexOf('[a] About a.') < prompt.indexOf('Fix the build.')).toBe(notesLead)

    const next = await session.say('Fix the tests.')
    expect(next.cues).toBe('')
    expect(keepsPrefix(request, next.request)).toBe(true)
  }
})
