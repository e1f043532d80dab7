import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { filesUnder, keepsPrefix, promptOf, scratchDir, start } from '@persona-core/testkit/harness'
import { describe, expect, it } from 'vitest'
import {
  catalogOf,
  draft,
  learnRelease,
  listed,
  load,
  makeProject,
  RELEASE,
  resultOf,
  running,
  skillFile,
  studiesIn,
} from './scenario.ts'

/** A host whose workspace has the accepted skill `release`. */
async function withRelease(options = {}) {
  const dsh = await start({ layers: ['skills'], cwd: makeProject(), ...options })
  const chat = await dsh.session()
  await learnRelease(dsh, chat)
  await chat.command('/persona skills accept')
  const folder = (await chat.command('/persona skills show release')).split('\n')[1]
  return Object.assign(dsh, { chat, path: join(folder, 'SKILL.md') })
}

async function proposeShip(dsh) {
  dsh.model.background = draft(RELEASE, { name: 'ship' })
  await dsh.chat.command('/persona skills learn')
  await listed(dsh.chat, 'ship (new')
}

const refusalOf = async ({ chat }, line) => {
  const { ok, text } = await chat.tryCommand(`/persona skills ${line}`)
  return !ok && text
}

describe('serving', () => {
  it('follows a disabling at the next step of a running turn, and keeps the prefix', async () => {
    await using dsh = await withRelease()
    let step = 0
    dsh.model.conversation = async () => {
      if (++step > 1) return 'Done.'
      await dsh.chat.command('/persona skills disable release')
      return load('release')
    }
    const { requests } = await dsh.chat.say('Ship it.')
    expect(promptOf(requests[1])).toContain('No skills are currently available')
    expect(keepsPrefix(requests[0], requests[1])).toBe(true)
    await dsh.chat.command('/persona skills enable release')
    expect(await catalogOf(dsh.chat)).toEqual(['release'])
  })

  it('follows an edit by hand, says so to a model that had loaded it, and can roll it back', async () => {
    await using dsh = await withRelease()
    await resultOf(dsh.chat, 'Ship it.', load('release'))
    await listed(dsh.chat, 'succeeded: 1')
    writeFileSync(dsh.path, skillFile('release'))
    const turn = await dsh.chat.say('Ship it again.')
    expect(promptOf(turn.request)).toContain('My own release.')
    expect(turn.cues).toContain('The skill release has changed, to version 2.')
    await dsh.chat.command('/persona skills rollback release')
    expect(readFileSync(dsh.path, 'utf8')).toContain(RELEASE)
    expect(await dsh.chat.command('/persona skills show release 2')).toContain('+ Do it my way.')
  })

  it("gives a subfolder the workspace's skills, and two projects each their own release", async () => {
    await using dsh = await withRelease()
    mkdirSync(join(dsh.cwd, 'src'))
    const other = await dsh.session({ cwd: makeProject() })
    dsh.model.background = draft(RELEASE, { traps: ['Of the other project.'] })
    await other.say('Release it.', running('sh release.sh', RELEASE))
    await listed(other, 'release (new')
    await other.command('/persona skills accept release')
    expect(await resultOf(other, 'Ship it.', load('release'))).toContain('Of the other project.')
    const inSubfolder = await dsh.session({ cwd: join(dsh.cwd, 'src') })
    expect(await resultOf(inSubfolder, 'Ship it.', load('release'))).toContain('A plain run fails.')
  })

  it("lets the user's own skill of the same name win, dropped in while dsh runs", async () => {
    await using dsh = await withRelease()
    await catalogOf(dsh.chat)
    await dsh.write('skills/release/SKILL.md', `\ufeff${skillFile('release').replaceAll('\n', '\r\n')}`)
    expect(await resultOf(dsh.chat, 'Ship it.', load('release'))).toContain('Do it my way.')
    expect(await dsh.chat.command('/persona skills')).toContain('used in its place')
    await dsh.chat.command('/persona skills disable release --everywhere')
    expect(await resultOf(dsh.chat, 'Ship it.', load('release'))).toContain(RELEASE)
  })

  it('counts a use that the user invokes by name', async () => {
    await using dsh = await withRelease()
    expect(promptOf((await dsh.chat.say('/release please', running(RELEASE))).request)).toContain(
      '<skill_content',
    )
    await listed(dsh.chat, 'uses: 1, succeeded: 1')
  })

  it('gives a subagent the skills, and nobody any while she is off in the workspace', async () => {
    await using dsh = await withRelease()
    expect(promptOf((await dsh.chat.subagent('spawn', 'Ship it.')).request)).toContain('- `release`')
    await dsh.chat.command('/persona off workspace')
    expect(await catalogOf(await dsh.session())).toEqual([])
    expect(await dsh.evaluate((ctx, cwd) => ctx.get('skills').list({ cwd }), dsh.cwd)).toEqual([])
  })

  it('stops when the row is switched off, and resumes when it is on', async () => {
    await using dsh = await withRelease()
    await dsh.setRow('skills', { disabled: true })
    expect(await catalogOf(dsh.chat)).toEqual([])
    await dsh.setRow('skills', { disabled: false })
    expect(await catalogOf(dsh.chat)).toEqual(['release'])
  })

  it("does no harm without dsh's skill service, and says so in doctor", async () => {
    const patch = ['skill', 'skill-filesystem', 'tool-skill'].map((id) => ({ id, disabled: true }))
    await using dsh = await start({ layers: ['skills'], cwd: makeProject(), patch })
    const chat = await dsh.session()
    const turn = await chat.say('Release it.', running('sh release.sh', RELEASE))
    expect(turn.outcome).toBe('completed')
    expect(turn.request.tools.map(({ name }) => name)).not.toContain('persona_skill')
    expect(await chat.command('/persona doctor')).toContain("dsh's skill service is not loaded")
    expect(await refusalOf({ chat }, 'learn')).toContain('no skill service')
    expect(studiesIn(dsh)).toEqual([])
  })
})

describe('broken files', () => {
  it('are reported with the line, left alone, and stop no other skill', async () => {
    const broken = '---\nname: deploy\ndescription: Use: now\n---\nGo.\n'
    const files = {
      'skills/deploy/SKILL.md': broken,
      'skills/large/SKILL.md': skillFile('large', 'x'.repeat(70_000)),
      'skills/lint/SKILL.md': skillFile('lint'),
      'skills/lint/history.json': '{',
      'skills/misnamed/skill.md.txt': skillFile('misnamed'),
      'skills/notes/SKILL.md': skillFile('notes'),
    }
    await using dsh = await withRelease({ files })
    expect(await catalogOf(dsh.chat)).toEqual(['notes', 'release'])
    const doctor = await dsh.chat.command('/persona doctor')
    for (const part of [
      'deploy/SKILL.md, line 3:',
      'limit of 64 KB',
      'rename skill.md.txt to SKILL.md',
      'lint/history.json cannot be read',
    ])
      expect(doctor).toContain(part)
    expect(await refusalOf(dsh, 'disable deploy')).toContain('line 3')
    expect(await refusalOf(dsh, 'disable lint')).toContain('cannot be read')
    for (const [name, text] of Object.entries(files)) expect(await dsh.read(name)).toBe(text)
  })
})

it.for(['workspace.json', 'recent-work.json'])(
  'names a garbled %s in doctor, and still serves the skills',
  async (name) => {
    await using dsh = await withRelease()
    await dsh.stop()
    writeFileSync(join(dsh.path, '../..', name), '{')
    await dsh.restart()
    const chat = await dsh.session()
    expect(await chat.command('/persona doctor')).toContain(`${name} cannot be read`)
    expect(await catalogOf(chat)).toEqual(['release'])
  },
)

describe('the catalog', () => {
  it('has a cap, under which a merge makes room', async () => {
    await using dsh = await withRelease({ config: { skills: { maxSkills: 1 } } })
    await proposeShip(dsh)
    expect(studiesIn(dsh).at(-1).catalogIsFull).toBe(true)
    expect(await refusalOf(dsh, 'accept ship')).toMatch(/catalog is full.*release/)
    await dsh.chat.command('/persona skills disable release')
    await dsh.chat.command('/persona skills accept ship')
    expect(await refusalOf(dsh, 'enable release')).toContain('catalog is full')

    dsh.model.background = draft(RELEASE, { traps: ['From both.'] })
    await dsh.chat.command('/persona skills merge release ship')
    expect(await catalogOf(dsh.chat)).toEqual(['ship'])
    const shown = await dsh.chat.command('/persona skills show release')
    expect(shown).toContain('Accepting it disables ship.')
    expect(shown).toMatch(/Evidence: merge/)
    await dsh.chat.command('/persona skills accept release')
    expect(await catalogOf(dsh.chat)).toEqual(['release'])
  })

  it('offers once to retire what goes unused, and retires nothing itself', async () => {
    await using dsh = await withRelease()
    await dsh.advance({ days: 59 })
    expect((await dsh.chat.say('Fix the build.')).cues).not.toContain('retire')
    await dsh.advance({ days: 2 })
    expect((await dsh.chat.say('Fix the build.')).cues).toMatch(/retire.*"release"/)
    const later = await dsh.session()
    expect((await later.say('Fix the build.')).cues).not.toContain('retire')
    expect(await later.command('/persona skills')).toContain('long unused')
    expect(await catalogOf(later)).toEqual(['release'])
  })
})

describe('commands', () => {
  it('change the scope, with versions and counts', async () => {
    await using dsh = await withRelease()
    const elsewhere = await dsh.session({ cwd: makeProject() })
    await dsh.chat.command('/persona skills scope release everywhere')
    expect(await dsh.read('skills/release/SKILL.md')).toContain(RELEASE)
    expect(await catalogOf(elsewhere)).toEqual(['release'])
    await elsewhere.command('/persona skills scope release here')
    expect(await catalogOf(dsh.chat)).toEqual([])
    expect(await elsewhere.command('/persona skills show release')).toContain('Evidence: recovery')
  })

  it('export a skill that dsh then reads by itself, and overwrite no other text unasked', async () => {
    await using dsh = await withRelease()
    const exported = join(dsh.cwd, '.agents/skills/release')
    await dsh.chat.command('/persona skills export release')
    expect(readFileSync(join(exported, 'SKILL.md'), 'utf8')).toContain(RELEASE)
    expect(existsSync(join(exported, 'history.json'))).toBe(false)
    writeFileSync(join(exported, 'SKILL.md'), skillFile('release'))
    expect(await refusalOf(dsh, 'export release')).toContain('--force')
    await dsh.restart()
    const chat = await dsh.session()
    expect(await resultOf(chat, 'Ship it.', load('release'))).toContain('Do it my way.')
    await chat.command('/persona skills export release --force')
    expect(await resultOf(chat, 'Ship it.', load('release'))).toContain(RELEASE)
  })

  it('show of a version only the lines near its change', async () => {
    await using dsh = await withRelease()
    writeFileSync(dsh.path, `${readFileSync(dsh.path, 'utf8')}Tell the team.\n`)
    expect(await dsh.chat.command('/persona skills show release 2')).toContain(
      'changes:\n  …\n  ## Check\n  \n  It prints "published".\n+ Tell the team.',
    )
  })

  it('delete a skill, and explain what they cannot do', async () => {
    await using dsh = await withRelease()
    expect(await refusalOf(dsh, 'accept')).toBe('No skill is waiting for approval.')
    expect(await refusalOf(dsh, 'rollback release')).toBe('release has no earlier version.')
    expect(await refusalOf(dsh, 'rollback release x')).toContain('must be a number')
    expect(await refusalOf(dsh, 'delete')).toContain('Name a skill')
    expect(await refusalOf(dsh, 'delete ../..')).toContain('There is no skill')
    expect(await refusalOf(dsh, 'scope release mars')).toContain('Usage')
    await dsh.chat.command('/persona skills delete release')
    expect(existsSync(dsh.path)).toBe(false)
    expect((await dsh.chat.status()).skills).toEqual({ active: 0, waiting: 0 })
  })

  it('hide skills in discreet mode until revealed, while they are still served', async () => {
    await using dsh = await withRelease()
    await dsh.chat.command('/persona discreet on')
    expect(await refusalOf(dsh, 'show release')).toContain('--reveal')
    expect(await dsh.chat.command('/persona skills show release --reveal')).toContain(RELEASE)
    expect(await catalogOf(dsh.chat)).toEqual(['release'])
  })

  it('refuse from the page an answer to a stale proposal, a stale edit and a broken edit', async () => {
    await using dsh = await withRelease({ profile: 'web' })
    await proposeShip(dsh)
    const errorOf = async (name, input) => (await dsh.action(name, { workspace: dsh.cwd, ...input })).error
    const original = readFileSync(dsh.path, 'utf8')
    expect(await errorOf('skills.accept', { name: 'ship', version: 7 })).toContain('Look at it first')
    expect(await errorOf('skills.edit', { name: 'release', original: 'old', text: original })).toContain(
      'has changed',
    )
    expect(await errorOf('skills.edit', { name: 'release', original, text: 'Go.' })).toContain('line 1')
    expect(readFileSync(dsh.path, 'utf8')).toBe(original)
  })
})

describe('her data', () => {
  const layers = ['skills', 'settings']

  it('is backed up, erased and restored with the skills in it', async () => {
    await using dsh = await withRelease({ layers })
    const backup = join(scratchDir(), 'her.dsh-backup')
    await dsh.chat.command(`/persona backup ${backup}`)
    await dsh.chat.command('/persona erase everything --yes')
    expect(await catalogOf(dsh.chat)).toEqual([])
    await dsh.chat.command(`/persona restore ${backup} --yes`)
    expect(await catalogOf(dsh.chat)).toEqual(['release'])
    expect(await dsh.chat.command('/persona skills show release')).toContain('Evidence: recovery')
  })

  it("loses an erased workspace's skills, and every trace of it in those for everywhere", async () => {
    await using dsh = await withRelease({ layers })
    await proposeShip(dsh)
    await dsh.chat.command('/persona skills scope release everywhere')
    await dsh.chat.command('/persona erase workspace --yes')
    const left = JSON.stringify(await filesUnder(join(dsh.dataDir, 'skills')))
    for (const trace of [dsh.cwd, dsh.chat.id, 'ship']) expect(left).not.toContain(trace)
    expect(await catalogOf(dsh.chat)).toEqual(['release'])
  })

  it("loses a forgotten memory's words from every version, says so first, and keeps the skill", async () => {
    await using dsh = await withRelease()
    const erasure = { kind: 'memory', texts: ['A plain run fails.', 'name: release'], turns: [] }
    const described = await dsh.evaluate(
      (ctx, erasure) => ctx.get('personaState').describeErasure(erasure),
      erasure,
    )
    expect(described).toContain('what the skill release holds of it')
    await dsh.evaluate((ctx, erasure) => ctx.get('personaState').erase(erasure), erasure)
    expect(JSON.stringify(await filesUnder(dsh.dataDir))).not.toContain('A plain run fails')
    expect(await resultOf(dsh.chat, 'Ship it.', load('release'))).toContain(RELEASE)
  })

  it('follows a repository that was moved', async () => {
    const cwd = makeProject()
    const git = (...args) =>
      execFileSync('git', ['-c', 'user.name=T', '-c', 'user.email=t@example.com', ...args], { cwd })
    git('init', '--quiet')
    git('commit', '--quiet', '--allow-empty', '--message', 'Start')
    await using dsh = await withRelease({ cwd })
    await proposeShip(dsh)
    renameSync(cwd, `${cwd}-renamed`)
    const moved = await dsh.session({ cwd: `${cwd}-renamed` })
    const first = await moved.say('Fix the build.')
    expect(promptOf(first.request)).toContain('- `release`')
    expect(first.cues).toContain('/persona skills accept ship')
  })
})
