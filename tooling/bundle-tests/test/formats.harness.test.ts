import { globSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { type Dsh, filesUnder, promptOf, start } from '@persona-core/testkit/harness'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { bundleOptions, command, isDisposable, replaceDataFiles } from '../src/bundle.ts'
import { fillDataFolder, KEEP_EVERYTHING } from '../src/fill-data-folder.ts'
import { asInProject, FIXTURES, PROJECT } from '../src/fixtures.ts'
import { whileUnloaded } from '../src/rows.ts'
import { USERS } from '../src/scripted-user.ts'
import { logNotes } from './log-notes.ts'

const RELEASES = readdirSync(FIXTURES)
const user = USERS.en
let dsh: Dsh

beforeAll(async () => {
  dsh = await start(bundleOptions({ profile: 'web', config: KEEP_EVERYTHING }))
  dsh.approval = 'unavailable'
})
afterAll(() => dsh?.stop())

const ask = async (name, input) => (await dsh.action(name, input)).result
const formatsOf = (files) =>
  [...files]
    .filter(([path]) => !isDisposable(path))
    .map(
      ([path, bytes]) => `${asInProject(path, dsh.cwd)} ${/^{\s*"version": ?(\d+)/.exec(bytes)?.[1] ?? ''}`,
    )

it('has a fixture of every file that she stores, in its present version', async () => {
  const kept = RELEASES.flatMap((release) => formatsOf(filesUnder(join(FIXTURES, release, 'data'))))
  await fillDataFolder(dsh)
  const stored = formatsOf(await whileUnloaded(dsh, () => filesUnder(dsh.dataDir)))
  expect(stored.filter((format) => !kept.includes(format))).toEqual([])

  // A file that only a new feature writes is found by its declaration.
  const declared = globSync(join(import.meta.dirname, '../../../plugins/*/src/**/*.ts'))
    .filter((path) => !path.endsWith('.test.ts'))
    .flatMap((path) => [...readFileSync(path, 'utf8').matchAll(/\.(?:document|log)\b[^(\n]*\(\s*'([^']+)'/g)])
    .map(([, path]) => path)
  expect(declared.length).toBeGreaterThan(15)
  expect(declared.filter((path) => !stored.some((format) => format.startsWith(`${path} `)))).toEqual([])
})

describe.each(RELEASES)('what release %s stored', (release) => {
  const fixture = (name) => join(FIXTURES, release, name)
  const data = filesUnder(fixture('data'))
  const lines = (path) => `${data.get(path)}`.trim().split('\n')

  async function startWith(files) {
    await whileUnloaded(dsh, async () => {
      await replaceDataFiles(dsh, files)
      await dsh.setClock(JSON.parse(data.get('presence.json')).lastTalkAt + 60_000)
    })
    return dsh.session()
  }

  async function expectMemories() {
    const { memories } = await ask('memory.list', { limit: 100 })
    expect(memories).toEqual(
      expect.arrayContaining([
        expect.objectContaining({ text: user.facts[0].text, kind: 'user' }),
        expect.objectContaining({ text: user.facts[1].text, kind: 'thread', workspace: PROJECT }),
        expect.objectContaining({ text: 'I am left-handed.', pinned: true }),
      ]),
    )
  }

  async function expectWhatCameLater(session) {
    expect((await ask('memory.list', { limit: 100 })).memories).toEqual(
      expect.arrayContaining([
        expect.objectContaining({ text: 'Never push to main.', kind: 'rule' }),
        expect.objectContaining({ text: 'Renew the certificate.', due: '2027-02-01' }),
      ]),
    )
    expect(JSON.stringify(await ask('memory.journal.list'))).toContain(
      JSON.parse(data.get('memory/journal.json')).entries[0].id,
    )
    expect(JSON.stringify(await ask('skills.list'))).toContain('"name":"release"')
    expect(await command(session, 'catch-up status')).toContain('finished')
    expect(await ask('picture')).toBe(data.get('picture.png').toString('base64'))
  }

  async function expectAllOfHer(session) {
    await expectMemories()
    const { closeness, trust } = JSON.parse(data.get('relationship/state.json'))
    expect(await session.status()).toMatchObject({
      warnings: [],
      relationship: { closeness: expect.closeTo(closeness), trust: expect.closeTo(trust) },
      prompt: { backstory: { layers: user.past.length } },
      emotion: { hurt: expect.toSatisfy((hurt) => hurt > 0) },
      humanity: { anniversaries: 1 },
      settings: { proposals: 1 },
      'tone-filter': { learned: 1, changes: lines('tone/changes.jsonl').length },
    })
    expect(await command(session, 'snapshot')).toContain('first week')
    expect(await command(session, 'history')).toContain('Sam')
    expect((await ask('recognition.state')).profiles[0].languages[0].messages).toBeGreaterThan(60)
    expect((await ask('usage')).week).toBeGreaterThan(0)
    if (release !== '0.1.0') await expectWhatCameLater(session)
    const { cues } = await session.say(user.recall)
    expect(cues).toContain('Sam')
    expect(cues).toContain(user.facts[0].text)
    expect((await session.status()).warnings).toEqual([])
  }

  it('opens as a data folder', async () => expectAllOfHer(await startWith(data)))

  it('opens as a backup', async () => {
    const session = await startWith(new Map())
    await command(session, `restore ${fixture('persona.dsh-backup')} --yes`)
    await expectAllOfHer(session)
  })

  it('merges as another machine’s backup', async () => {
    const session = await startWith(new Map())
    await command(session, `merge ${fixture('persona.dsh-backup')} --yes`)
    await expectMemories()
    expect(await session.status()).toMatchObject({ warnings: [], humanity: { anniversaries: 1 } })
  })

  it('opens as a memory export', async () => {
    await command(await startWith(new Map()), `import ${fixture('memories.jsonl')}`)
    await expectMemories()
  })

  it('is read back from a session’s log', async () => {
    const session = await startWith(data)
    await whileUnloaded(dsh, async () => {
      await dsh.evaluate(logNotes, JSON.parse(readFileSync(fixture('notes.json'), 'utf8')))
      await session.say('hello')
    })
    await command(session, 'off')
    const { cues } = await session.say('fix the parser')
    expect(cues).toMatch(/^No longer in force:(?=.*\[mode])(?=.*\[avoid])(?!.*\[reaction])/m)
    await command(session, 'on')
    const cat = lines('memory/memories.jsonl')
      .map((line) => JSON.parse(line))
      .find(({ text }) => text === user.facts[0].text)
    const next = await session.say(user.recall)
    expect(promptOf(next.request)).toContain(`m:${cat.id}`)
    expect(next.cues).not.toContain(`m:${cat.id}`)
  })
})
