import { rmSync } from 'node:fs'
import { basename, join } from 'node:path'
import { scratchDir, waitFor } from '@persona-core/testkit/harness'
import { describe, expect, it } from 'vitest'
import { running, startLearner } from './learner.ts'

const JOURNAL = 'memory/journal.json'
const KEY = 'sk-0a1b2c3d4e5f60718293a4b5c6d7e8f9'
const UNREVIEWED = { memory: { distilEveryTurns: 20, distilAfterIdleSeconds: 86_400 } }

const report = (session, rest = '') => session.command(`/persona journal ${rest}`)
const reported = (session, text, rest) => waitFor(async () => (await report(session, rest)).includes(text))
const idIn = (text) => /\((\w{7})\)/.exec(text)[1]

/** A task in a new session, which the model writes up. */
async function work(her, account, options) {
  const session = await her.dsh.session(options)
  her.answer({ distil: { memories: [], journal: [{ stretch: 1, ...account }] } })
  await her.tell(session, 'Fix the bug.')
  her.answer({})
  return session
}

describe('an entry', () => {
  it('starts as the request, shortened and masked, and small talk leaves none', async () => {
    await using her = await startLearner(UNREVIEWED)
    const session = await her.dsh.session()
    await session.say('Good morning!')
    await session.say(`Fix the login bug with key ${KEY}.\n> Pasted advice.\n${'Then tidy up. '.repeat(100)}`)
    await reported(session, 'Asked: Fix the login bug with key [secret]')

    expect(await report(session)).toContain('Monday 2027-03-01')
    expect((await report(session)).length).toBeLessThan(350)
    expect(await her.dsh.read(JOURNAL)).not.toMatch(/sk-0a1b|Good morning|Pasted advice/)
  })

  it('is replaced by the model’s account, which grows with the stretch and ends with it', async () => {
    await using her = await startLearner()
    const session = await her.dsh.session()
    const first = {
      stretch: 1,
      asked: ['Login fix'],
      done: ['Fixed the redirect'],
      commits: ['abc1234 fix: redirect'],
      commands: ['make  test'],
    }
    her.answer({ distil: { memories: [], journal: [first] } })
    await her.tell(session, 'Fix the login bug.', { reply: running(['echo "[main abc1234] fix: redirect"']) })
    expect(her.asked('distil')[0]).toMatch(/Stretch 1 has turn 1.*main abc1234/s)
    expect(await report(session)).toMatch(
      /Asked: Login fix\n- Done: Fixed the redirect\n- Commits: abc1234 fix: redirect\n- Commands: make {2}test$/,
    )

    her.answer({
      distil: { memories: [], journal: [{ ...first, decided: 'Keep cookies', open: ['Add a test'] }] },
    })
    await her.tell(session, 'Now refactor the cookie code.')
    expect(her.asked('distil')[1]).toMatch(/Its entry so far.*Fixed the redirect/)
    expect((await report(session)).match(/Asked/g)).toHaveLength(1)
    expect(await report(session)).toMatch(/Decided: Keep cookies\n- Left open: Add a test/)

    await her.dsh.advance({ hours: 3 })
    her.answer({})
    await her.tell(session, 'Upgrade the linter.')
    await reported(session, 'Upgrade the linter')
    expect((await report(session)).match(/Asked/g)).toHaveLength(2)
  })

  it('goes when the model finds that it was only talk', async () => {
    await using her = await startLearner()
    expect(await report(await work(her, {}))).toContain('has nothing')
  })

  it('is written from the review when a kill left no stand-in', async () => {
    await using her = await startLearner({ memory: { distilEveryTurns: 6 } })
    const session = await her.dsh.session()
    await session.say('Fix the login bug.')
    await reported(session, 'login')
    await her.dsh.stop()
    await her.dsh.write(JOURNAL, '{"version":1,"entries":[]}')
    her.answer({ distil: { memories: [], journal: [{ stretch: 1, done: ['Fixed the redirect'] }] } })
    await her.dsh.advance({ minutes: 10 })
    await her.dsh.restart()

    await reported(await her.dsh.session(), 'Fixed the redirect')
  })

  it.each([
    ['capture is off', { memory: { capture: false } }, '/persona status'],
    ['learning is paused', {}, '/persona learning off'],
  ])('is not written while %s', async (_when, options, command) => {
    await using her = await startLearner(options)
    const session = await her.dsh.session()
    await session.command(command)
    await session.say('Fix the login bug.')
    await her.dsh.stop()
    expect(her.everything()).not.toContain('login')
  })
})

describe('looking back', () => {
  it('finds entries by date in three languages, and tells a new session where work stopped', async () => {
    await using her = await startLearner()
    await work(her, { done: ['Migrated the billing tables'] })
    await her.dsh.advance({ days: 1 })
    await work(her, { done: ['Sped up the search'], open: ['Cache the index'] })
    await her.dsh.advance({ days: 7 })

    const opening = await (await her.dsh.session()).say('Where were we?')
    expect(opening.cues).toMatch(/last stopped, Tuesday 2027-03-02.*Left open: Cache the index/)

    await her.dsh.setRow('memory', { config: { briefingTokens: 0 } })
    for (const question of [
      'What did we get done on Monday last week?',
      '先週の月曜は何をしたっけ？',
      '上周一做了什么？',
    ]) {
      const { cues } = await (await her.dsh.session()).say(question)
      expect(cues).toMatch(/Monday 2027-03-01.*billing tables/)
      expect(cues).not.toContain('Sped up')
    }
    const session = await her.dsh.session()
    expect((await session.say('Ship it on Monday.')).cues).not.toContain('Journal')
    expect((await session.say('What did we do on Friday?')).cues).toMatch(
      /Friday 2027-03-05 \(this workspace only\): 0/,
    )
  })

  it('reports the last day of work by default, or the period that is named', async () => {
    await using her = await startLearner()
    await work(her, { done: ['Migrated the billing tables'] })
    await her.dsh.advance({ days: 4 })
    await work(her, { done: ['Sped up the search'] })
    await her.dsh.advance({ days: 3 })
    const session = await her.dsh.session()

    expect(await report(session)).toMatch(/^Journal for 2027-03-05 to 2027-03-08.*Sped up/s)
    expect(await report(session)).not.toContain('billing')
    for (const period of ['last week', '先週', 'month'])
      expect(await report(session, period)).toMatch(/billing.*Sped up/s)
    expect(await session.tryCommand('/persona journal banana')).toMatchObject({
      ok: false,
      text: expect.stringContaining('last week'),
    })

    await her.dsh.advance({ days: 60 })
    await work(her, { done: ['Later work'] })
    expect(await report(session, 'March')).toMatch(
      /2027-03-01 to 2027-03-05.*\n- Done: Migrated the billing tables; Sped up/,
    )
  })

  it('gives other workspaces’ entries only when asked for, and a confidential one’s never', async () => {
    await using her = await startLearner()
    const other = scratchDir()
    await work(her, { done: ['Painted the shed'] }, { cwd: other })
    const secret = await work(her, { done: ['Audited Canarycorp'] }, { cwd: scratchDir() })
    await secret.command('/persona confidential on')
    const session = await her.dsh.session()

    expect((await session.say('What did we do today?')).cues + (await report(session))).not.toMatch(
      /shed|Canarycorp/,
    )
    const everywhere = [
      (await session.say('What did we do today, across all my projects?')).cues,
      await report(session, '--all'),
    ]
    for (const text of everywhere) {
      expect(text).toMatch(new RegExp(`${basename(other)}.*Painted the shed`, 's'))
      expect(text).not.toContain('Canarycorp')
    }
    expect(await report(secret)).toContain('Canarycorp')
  })

  it('answers the recall tool by a range of dates, or by words', async () => {
    await using her = await startLearner()
    await work(her, { done: ['Migrated the billing tables'] })
    await her.dsh.advance({ days: 2 })
    const session = await work(her, { done: ['Sped up the search'] })
    const recall = async (args) => {
      const turn = await session.say('Look it up.', {
        reply: [{ tools: [{ name: 'memory_recall', args }] }, 'Done.'],
      })
      return JSON.stringify(turn.requests.at(-1).messages.at(-1))
    }

    for (const args of [{ query: 'work done', from: '2027-03-01', to: '2027-03-02' }, { query: 'billing' }]) {
      const result = await recall(args)
      expect(result).toMatch(/Monday 2027-03-01.*billing tables/)
      expect(result).not.toContain('Sped up')
    }
  })

  it('leaves a confidence in a stand-in out of the briefing', async () => {
    await using her = await startLearner(UNREVIEWED)
    const session = await her.dsh.session()
    await session.say('Fix the login bug, I am at the hospital for my cancer checkup.')
    await session.say('Upgrade the linter.')
    await reported(session, 'linter')

    const { cues } = await (await her.dsh.session()).say('Hello')
    expect(cues).toContain('Upgrade the linter')
    expect(cues).not.toContain('hospital')
  })

  it('keeps the user’s words out of it in discreet mode, and shows it only when revealed', async () => {
    await using her = await startLearner(UNREVIEWED)
    const session = await her.dsh.session()
    await session.say('Fix the login bug for Noor.')
    await reported(session, 'Noor')
    await session.command('/persona discreet')
    const { cues } = await (await her.dsh.session()).say(
      'What did we do today? Then fix the build for Ghent.',
    )

    expect(cues).not.toContain('Noor')
    expect((await session.tryCommand('/persona journal')).text).not.toContain('Noor')
    expect(await report(session, '--reveal')).toContain('Noor')
    await her.dsh.stop()
    expect(await her.dsh.read(JOURNAL)).not.toContain('Ghent')
  })
})

describe('erasing and moving', () => {
  it('erases one entry, withdraws it, and lets no late answer bring it back', async () => {
    await using her = await startLearner()
    const session = await her.dsh.session()
    const finish = await her.tellSlowly(session, 'Fix the barometer bug.')
    await reported(session, 'barometer')
    await session.command('/persona learning off')
    const told = await her.dsh.session()
    expect((await told.say('Hello')).cues).toContain('barometer')

    await session.command(`/persona journal forget ${idIn(await report(session))}`)
    await finish({ memories: [], journal: [{ stretch: 1, done: ['Fixed the barometer'] }] })

    expect(her.everything()).not.toContain('barometer')
    expect((await told.say('And now?')).cues).toContain('journal entry is gone')
    expect((await session.tryCommand('/persona journal forget nothing')).text).toContain('No journal entry')
  })

  it('loses only the lines that hold a forgotten memory, and all of them in a wipe', async () => {
    await using her = await startLearner({
      memories: [{ text: 'The payroll vendor is Canarycorp.', kind: 'project' }],
    })
    const session = await work(her, {
      done: ['Fixed the payroll export'],
      decided: ['Canarycorp is the payroll vendor'],
    })

    expect(await session.command('/persona forget m0')).toContain('1 line of the journal')
    expect(her.everything()).not.toContain('Canarycorp')
    expect(await report(session)).toContain('payroll export')

    await session.command('/persona wipe confirm')
    expect(her.everything()).not.toContain('payroll')
  })

  it('follows a workspace that is joined to another', async () => {
    await using her = await startLearner()
    const [old, moved] = [scratchDir(), scratchDir()]
    await work(her, { done: ['Painted the shed'] }, { cwd: old })
    rmSync(old, { recursive: true })
    const session = await her.dsh.session({ cwd: moved })
    await session.command(`/persona workspaces link ${old}`)

    expect(await report(session)).toContain('Painted the shed')
    expect(await her.dsh.read(JOURNAL)).not.toContain(old)
  })

  it('goes with an erased workspace', async () => {
    await using her = await startLearner()
    const workspace = scratchDir()
    await work(her, { done: ['Painted the shed'] }, { cwd: workspace })
    const here = await work(her, { done: ['Fixed the roof'] })

    await her.dsh.evaluate(
      (ctx, workspace) => ctx.personaState.erase({ kind: 'workspace', workspace }),
      workspace,
    )
    expect(her.everything()).not.toContain('shed')
    expect(await report(here)).toContain('roof')
  })

  it('travels in an export, once', async () => {
    await using her = await startLearner({ memories: ['The user keeps bees.'] })
    const path = join(scratchDir(), 'export.jsonl')
    await (await work(her, { done: ['Painted the shed'] })).command(`/persona export ${path}`)

    await using other = await startLearner({ cwd: her.dsh.cwd })
    const session = await other.dsh.session()
    expect(await session.command(`/persona import ${path}`)).toMatch(
      /^Imported 1 memory\. The journal gained 1 entry\.$/,
    )
    await session.command(`/persona import ${path}`)
    expect((await report(session)).match(/Painted the shed/g)).toHaveLength(1)
  })

  it('reads a file that an editor saved with a BOM and CRLF', async () => {
    await using her = await startLearner()
    const session = await work(her, { done: ['Painted the shed'] })
    await her.dsh.write(
      JOURNAL,
      `\ufeff${(await her.dsh.read(JOURNAL)).replace('shed', 'fence').replaceAll('\n', '\r\n')}`,
    )
    expect(await report(session)).toContain('Painted the fence')
  })

  it('leaves a file that cannot be read as it is, and still learns', async () => {
    await using her = await startLearner()
    await her.dsh.write(JOURNAL, '{"version":1,"entries":[')
    her.answer({
      distil: {
        memories: [{ text: 'The cache lives in Redis.' }],
        journal: [{ stretch: 1, done: ['Moved it'] }],
      },
    })
    const session = await her.dsh.session()
    await her.tell(session, 'Move the cache to Redis.')

    expect(await her.learned()).toHaveLength(1)
    expect(await her.dsh.read(JOURNAL)).toBe('{"version":1,"entries":[')
    expect(await session.command('/persona doctor')).toContain('journal.json cannot be read')
  })
})
