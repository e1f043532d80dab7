import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { filesUnder, start, waitFor } from '@persona-core/testkit/harness'
import { describe, expect, it } from 'vitest'
import {
  bash,
  call,
  catalogOf,
  draft,
  learnRelease,
  listed,
  load,
  makeProject,
  RELEASE,
  resultOf,
  running,
  setChannel,
  skillFile,
  studiesIn,
} from './scenario.ts'
import { playWholeLoop } from './whole-loop.ts'

const NOTHING = JSON.stringify({ reason: 'Only the network was down.', skill: null })

async function open(options = {}) {
  const dsh = await start({ layers: ['skills'], cwd: makeProject(), ...options })
  dsh.model.background = draft()
  return Object.assign(dsh, { chat: await dsh.session() })
}

/** Jobs run in order, so when this study is the only one, the turns before it led to none. */
async function expectOnlyTheRequestedStudy(dsh) {
  dsh.model.background = NOTHING
  await dsh.chat.say('Run it.', running('sh -c :'))
  await dsh.chat.command('/persona skills learn')
  await waitFor(() => studiesIn(dsh).some(({ trigger }) => trigger === 'request'))
  expect(studiesIn(dsh)).toHaveLength(1)
}

it('plays the whole loop', async () => {
  await using dsh = await start({ layers: ['skills'] })
  await playWholeLoop(dsh)
})

describe('what starts a study', () => {
  it('is never routine work', async () => {
    await using dsh = await open()
    const fix = call('write', { file_path: 'fixed.sh', content: ':' })
    await dsh.chat.say('Hello.')
    await dsh.chat.say('Is lodash used?', running('grep -r lodash .', 'ls'))
    await dsh.chat.say('Fix it.', { reply: [bash('sh fixed.sh'), fix, bash('sh fixed.sh'), 'Done.'] })
    await expectOnlyTheRequestedStudy(dsh)
  })

  it("is the user's correction, shown with the turn that it corrects", async () => {
    await using dsh = await open()
    await dsh.chat.say('Release it.', running('touch released'))
    await dsh.chat.say('No, use the script instead.', running(RELEASE))
    await listed(dsh.chat, 'release (new')
    expect(studiesIn(dsh)).toMatchObject([
      { trigger: 'correction', work: [{ user: 'Release it.' }, { user: 'No, use the script instead.' }] },
    ])
  })

  it('is a correction that arrives in the middle of the work', async () => {
    await using dsh = await open()
    const steps = [bash('touch released'), bash(RELEASE), 'Done.']
    dsh.model.conversation = async () => {
      if (steps.length === 3) await dsh.chat.steer('違う、スクリプトを使って')
      return steps.shift()
    }
    await dsh.chat.say('リリースして')
    await listed(dsh.chat, 'release (new')
    expect(studiesIn(dsh)).toMatchObject([{ trigger: 'correction' }])
  })

  it('is a recovery inside a program of code mode, run from a subfolder', async () => {
    const cwd = join(makeProject(), 'app')
    mkdirSync(cwd)
    setChannel(cwd, 'stable-eu')
    await using dsh = await open({ cwd, env: { DSH_TOOLS_MODE: 'code' } })
    const code = ['sh release.sh', RELEASE]
      .map((command) => `await tools.bash({ command: '${command}', description: 'Run' })`)
      .join('\n')
    await dsh.chat.say('Release it.', {
      reply: [call('run_code', { code, description: 'Release' }), 'Done.'],
    })
    await listed(dsh.chat, 'release (new')
    expect(studiesIn(dsh)).toMatchObject([{ trigger: 'recovery', directory: 'app' }])
  })

  it('is the third time of the same steps, across sessions and restarts, and not the fourth', async () => {
    await using dsh = await open()
    for (const week of [1, 2, 3, 4]) {
      await (await dsh.session()).say(`Week ${week}.`, running(`sh -c "exit 0" ${week}`, RELEASE))
      if (week === 3) await listed(await dsh.session(), 'made a proposal')
      await dsh.restart()
    }
    expect(studiesIn(dsh)).toMatchObject([{ trigger: 'recurrence', work: [{}, {}, { user: 'Week 3.' }] }])
    expect(await dsh.read('background/jobs.json')).not.toContain('skills.study')
  })

  it('is the command, on the latest work with tools, also after chat and a restart', async () => {
    await using dsh = await open()
    expect(await dsh.chat.tryCommand('/persona skills learn')).toMatchObject({
      ok: false,
      text: expect.stringContaining('no finished work'),
    })
    await dsh.chat.say('Release it.', running(RELEASE))
    await dsh.chat.say('Thanks!')
    await dsh.restart()
    const resumed = await dsh.resume(dsh.chat.id)
    await resumed.command('/persona skills learn')
    await listed(resumed, 'release (new')
    expect(studiesIn(dsh)).toMatchObject([{ trigger: 'request', work: [{ user: 'Release it.' }] }])
  })

  it('is a request in words, if the user typed it', async () => {
    await using dsh = await open()
    const learn = call('persona_skill', { action: 'learn', quote: 'remember how to do that' })
    await dsh.chat.say('Release it.', running(RELEASE))
    expect(await resultOf(dsh.chat, 'Read the notes.', learn)).toContain('own request')
    await resultOf(dsh.chat, 'Please remember how to do that.', learn)
    await listed(dsh.chat, 'release (new')
    expect(studiesIn(dsh)).toMatchObject([{ trigger: 'request', work: [{ user: 'Release it.' }, {}] }])
  })
})

describe('the privacy policy', () => {
  it.for(['/persona learning off', '/persona discreet on'])(
    'allows only a requested study after %s',
    async (line) => {
      await using dsh = await open()
      await dsh.chat.command(line)
      await dsh.chat.say('Release it.', running('sh release.sh', RELEASE))
      await expectOnlyTheRequestedStudy(dsh)
    },
  )

  it('allows only a requested study with learn: false', async () => {
    await using dsh = await open({ config: { skills: { learn: false } } })
    await dsh.chat.say('Release it.', running('sh release.sh', RELEASE))
    await expectOnlyTheRequestedStudy(dsh)
  })

  it('keeps work done while she was off, or in private, out of a later study', async () => {
    await using dsh = await open()
    await dsh.chat.command('/persona off')
    await dsh.chat.say('Hidden one.', running('sh release.sh', RELEASE))
    expect((await dsh.chat.tryCommand('/persona skills learn')).text).toContain('She is off')
    await dsh.chat.command('/persona on')
    await dsh.chat.command('/persona discreet on')
    await dsh.chat.say('Hidden two.', running(RELEASE))
    await dsh.chat.command('/persona discreet off')
    await expectOnlyTheRequestedStudy(dsh)
    expect(JSON.stringify(studiesIn(dsh))).not.toContain('Hidden')
  })

  it('keeps a secret from the model and from every file', async () => {
    await using dsh = await open()
    const command = `DB_PASSWORD=Tr0ub4dor-x9 ${RELEASE}`
    dsh.model.background = draft(command)
    await dsh.chat.say('Release it.', running('sh release.sh', command))
    await listed(dsh.chat, 'made a proposal')
    expect(await dsh.chat.command('/persona skills show release')).toContain('DB_PASSWORD=[secret] CHANNEL')
    expect(JSON.stringify([studiesIn(dsh), await filesUnder(dsh.dataDir)])).not.toContain('Tr0ub4dor')
  })

  it("keeps a confidential workspace's lessons in it", async () => {
    await using dsh = await open()
    await learnRelease(dsh, dsh.chat)
    await dsh.chat.command('/persona skills accept')
    await dsh.chat.command('/persona skills scope release everywhere')
    await dsh.chat.command('/persona confidential on')
    dsh.model.background = ({ messages }) =>
      draft(RELEASE, messages[0].text.includes('Refused') ? { name: 'ship' } : { traps: ['Client X.'] })
    await dsh.chat.command('/persona skills learn')
    await listed(dsh.chat, 'ship (new')
    expect(await dsh.read('skills/release/history.json')).not.toContain('Client X')
    expect((await dsh.chat.tryCommand('/persona skills scope ship everywhere')).text).toContain(
      'confidential',
    )
  })
})

describe('a draft', () => {
  it('is recorded with its evidence', async () => {
    await using dsh = await open()
    await learnRelease(dsh, dsh.chat)
    expect(studiesIn(dsh)[0].work[0].calls).toMatchObject([{ ok: false }, { command: RELEASE, ok: true }])
    expect(await dsh.chat.command('/persona skills show release')).toMatch(
      new RegExp(
        `needs a channel\\. Evidence: recovery; session ${dsh.chat.id} turn 1; \\S+/\\S+, \\d+ tokens`,
      ),
    )
  })

  it('is sent back once for a step that was not seen to succeed, and then refused', async () => {
    await using dsh = await open()
    dsh.model.background = draft('sh release.sh')
    await dsh.chat.say('Release it.', running('sh release.sh', RELEASE))
    expect(await listed(dsh.chat, 'was refused')).toMatch(
      /No skills yet.*not seen to succeed: sh release.sh/s,
    )
    expect(studiesIn(dsh)).toHaveLength(2)
    expect(studiesIn(dsh)[1].yourLastAnswerWasRefused.because).toContain('sh release.sh')
  })

  it('may be none, and the user can read why', async () => {
    await using dsh = await open()
    dsh.model.background = NOTHING
    await dsh.chat.say('Release it.', running('sh release.sh', RELEASE))
    expect(await listed(dsh.chat, 'kept nothing: Only the network was down.')).toContain('No skills yet')
  })

  it.for(['her folder', 'the repository'])("never changes the user's own skill in %s", async (place) => {
    const cwd = makeProject()
    mkdirSync(join(cwd, '.agents/skills/release'), { recursive: true })
    const inRepository = place === 'the repository'
    if (inRepository) writeFileSync(join(cwd, '.agents/skills/release/SKILL.md'), skillFile('release'))
    await using dsh = await open({
      cwd,
      files: inRepository ? {} : { 'skills/release/SKILL.md': skillFile('release') },
    })
    await dsh.chat.say('Release it.', running('sh release.sh', RELEASE))
    expect(await listed(dsh.chat, "is someone else's")).not.toContain('waits')
    expect(studiesIn(dsh)[0].otherSkills).toContainEqual({ name: 'release', description: 'My own release.' })
  })

  it('is made with her skills in view, and adds no version that says the same', async () => {
    await using dsh = await open()
    await learnRelease(dsh, dsh.chat)
    await dsh.chat.command('/persona skills accept')
    await dsh.chat.say('Again.', running('sh release.sh', RELEASE))
    expect(await listed(dsh.chat, 'says this already')).not.toContain('waits')
    expect(studiesIn(dsh)[1].yourSkills).toMatchObject([
      { name: 'release', text: expect.stringContaining(RELEASE) },
    ])
  })

  it('of a skill that the model was not shown whole is sent back with that text', async () => {
    await using dsh = await open({ config: { skills: { autoAccept: true } } })
    for (const name of ['a', 'b', 'c', 'd', 'e', 'f']) {
      dsh.model.background = draft(RELEASE, { name })
      await dsh.chat.say('Again.', running('sh release.sh', RELEASE))
      await listed(dsh.chat, `${name} (version 1`)
    }
    dsh.model.background = draft(RELEASE, { name: 'f', traps: ['Another.'] })
    await dsh.chat.command('/persona skills learn')
    await listed(dsh.chat, 'f (version 2')
    const textsOfF = studiesIn(dsh)
      .slice(-2)
      .map(({ yourSkills }) => yourSkills.find(({ name }) => name === 'f').text)
    expect(textsOfF).toEqual([undefined, expect.stringContaining('A plain run fails.')])
  })

  it('does not return after a rejection, unless the user asks', async () => {
    await using dsh = await open()
    await learnRelease(dsh, dsh.chat)
    await dsh.chat.command('/persona skills reject release')
    await dsh.chat.say('Again.', running('sh release.sh', RELEASE))
    expect(await listed(dsh.chat, 'rejected before')).not.toContain('waits')
    expect(studiesIn(dsh)[1].rejected).toMatchObject([{ name: 'release' }])
    await dsh.chat.command('/persona skills learn')
    await listed(dsh.chat, 'version 2 waits')
  })

  it('after a failed use with no way out may add a trap, and destroys nothing', async () => {
    await using dsh = await open()
    await learnRelease(dsh, dsh.chat)
    await dsh.chat.command('/persona skills accept')
    setChannel(dsh.cwd, 'other')
    dsh.model.background = draft(RELEASE, { traps: ['The channel can change.'] })
    await dsh.chat.say('Ship it.', { reply: [load('release'), bash(RELEASE), 'It failed.'] })
    expect(await listed(dsh.chat, 'version 2 waits')).toContain('release (version 1;')
    expect(studiesIn(dsh)[1].trigger).toBe('failed-use')
  })
})

describe('approval', () => {
  const answer = (action, quote) => call('persona_skill', { action, quote })

  it('is mentioned once, in whichever session of the workspace comes next', async () => {
    await using dsh = await open()
    await learnRelease(dsh, dsh.chat)
    const cuesIn = async (cwd) => (await (await dsh.session({ cwd })).say('Fix the build.')).cues
    expect(await cuesIn(makeProject())).not.toContain('release')
    expect(await cuesIn(dsh.cwd)).toContain('/persona skills accept release')
    expect(await cuesIn(dsh.cwd)).not.toContain('release')
  })

  it("through the tool needs dsh's approval of the whole text", async () => {
    await using dsh = await open()
    await learnRelease(dsh, dsh.chat)
    dsh.approval = 'rejected'
    expect(await resultOf(dsh.chat, 'Yes, keep it.', answer('accept', 'Yes, keep it.'))).toContain(
      'Nothing changed',
    )
    dsh.approval = 'allowed-once'
    await resultOf(dsh.chat, 'Yes, keep it.', answer('accept', 'Yes, keep it.'))
    expect(dsh.approvals[1].reason).toContain(RELEASE)
    expect(await catalogOf(dsh.chat)).toEqual(['release'])
  })

  it("where dsh cannot ask, needs the user's own words about that skill", async () => {
    await using dsh = await open()
    await learnRelease(dsh, dsh.chat)
    const words = 'Accept the release skill'
    for (const quote of [words, 'Release the project.'])
      expect(await resultOf(dsh.chat, 'Read the notes.', answer('accept', quote))).toContain(
        'Nothing changed',
      )
    expect(await resultOf(dsh.chat, words, answer('accept', words))).toContain('Accepted.')
  })

  it('is refused through the tool on the word of the user', async () => {
    await using dsh = await open()
    await learnRelease(dsh, dsh.chat)
    const step = answer('reject', 'I do not want that one')
    expect(await resultOf(dsh.chat, 'Read the notes.', step)).toContain('Nothing changed')
    expect(await resultOf(dsh.chat, 'I do not want that one.', step)).toContain('Rejected.')
  })

  it("is automatic with autoAccept, but never over the user's own edit", async () => {
    await using dsh = await open({ profile: 'web', config: { skills: { autoAccept: true } } })
    await learnRelease(dsh, dsh.chat)
    expect((await dsh.chat.say('Fix the build.')).cues).toContain('/persona skills show release')
    expect(await catalogOf(dsh.chat)).toEqual(['release'])

    const id = { name: 'release', workspace: dsh.cwd }
    const { text } = (await dsh.action('skills.show', id)).result
    await dsh.action('skills.edit', { ...id, original: text, text: `${text}\nTell the team.\n` })
    await dsh.chat.command('/persona skills learn')
    expect(await listed(dsh.chat, 'version 3 waits')).toContain('release (version 2;')
  })
})
