import { execFileSync } from 'node:child_process'
import { appendFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { type Dsh, filesUnder, scratchDir, start, waitFor } from '@persona-core/testkit/harness'
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest'

const MEMORIES = 'memory/memories.jsonl'
const RELEASED = join(import.meta.dirname, '../../../tooling/bundle-tests/fixtures/0.1.0/persona.dsh-backup')
const skillFile = (name, steps) => `---\nname: ${name}\ndescription: Use for ${name}.\n---\n\n${steps}\n`

/** A layer that comes last, and does to a merge whatever the test has set. */
const meddler = { merge: undefined }
const meddling = {
  inject: ['personaState'],
  apply: (ctx) =>
    ctx.personaState.join({
      name: 'meddler',
      order: 99,
      merger: { merge: () => meddler.merge?.() ?? { files: new Map() } },
    }),
}

let laptop: Dsh
let desktop: Dsh
const sessions = new Map()
beforeAll(async () => {
  const layers = ['memory', 'skills', 'humanity', 'settings']
  laptop = await start({ layers })
  desktop = await start({ layers, plugins: { meddling } })
  for (const dsh of [laptop, desktop]) sessions.set(dsh, await dsh.session())
})
afterAll(() => Promise.all([laptop.stop(), desktop.stop()]))
beforeEach(async () => {
  meddler.merge = undefined
  for (const dsh of [laptop, desktop]) await run(dsh, 'erase everything --yes --drop-marks')
})

async function run(dsh, line, cwd?) {
  const session = cwd ? await dsh.session({ cwd }) : sessions.get(dsh)
  const { ok, text } = await session.tryCommand(`/persona ${line}`)
  if (cwd) await session.close()
  if (!ok) throw new Error(text)
  return text
}

async function backUp(dsh) {
  const path = join(scratchDir('backup'), 'her.dsh-backup')
  await run(dsh, `backup ${path}`)
  return path
}

const mergeInto = async (dsh, from, flags = '') => run(dsh, `merge ${await backUp(from)} --yes ${flags}`)
const idIn = (answer) => /: (\w{7})\b/.exec(answer)[1]
const stored = (dsh) =>
  new Map([...filesUnder(dsh.dataDir)].filter(([path]) => !/(^|[\\/])\./.test(path.replace(dsh.dataDir, ''))))
const everything = (dsh) => [...stored(dsh).values()].join()

/** The remote is only ever named, and never contacted. */
function repository(remote, folder = join(scratchDir('machine'), 'shop')) {
  mkdirSync(folder, { recursive: true })
  for (const args of [['init'], ['remote', 'add', 'origin', `https://git.invalid/${remote}.git`]])
    execFileSync('git', args, { cwd: folder, stdio: 'ignore' })
  return folder
}

test('shows the changes first, then joins every layer, and changes nothing the second time', async () => {
  await run(desktop, 'remember --everywhere I play the cello.')
  for (const line of [
    'remember --everywhere My cat is called Miso.',
    'rule --everywhere Never force-push.',
    'remind in 3 days renew the certificate',
    'anniversary add 2020-06-01 moving day',
  ])
    await run(laptop, line)
  await laptop.write('skills/release/SKILL.md', skillFile('release', 'Run the script.'))
  await laptop.write('skills/release/release.sh', 'echo released')
  await laptop.write('relationship/state.json', '{"version":1,"closeness":0.4,"trust":0.3,"since":1000}')
  const day = new Date(laptop.now).toISOString().slice(0, 10)
  const entry = {
    id: 'j1',
    workspace: desktop.cwd,
    span: 'stretch',
    from: day,
    to: day,
    at: 1,
    done: ['Fixed payroll.'],
  }
  await laptop.write('memory/journal.json', JSON.stringify({ version: 1, entries: [entry] }))
  const backup = await backUp(laptop)

  // She writes her persona and its schema in the background.
  await waitFor(() => ['persona.yaml', 'persona.schema.json'].every((name) => stored(desktop).has(name)))
  const before = stored(desktop)
  const preview = await run(desktop, `merge ${backup}`)
  for (const part of [
    'Add --yes',
    'memories: 1',
    'rules: 1',
    'reminders: 1',
    'anniversaries: 1',
    'skills: release',
    'Journal',
  ])
    expect(preview).toContain(part)
  expect(stored(desktop)).toEqual(before)

  expect(await run(desktop, `merge ${backup} --yes`)).toMatch(/^Merged/)
  const session = await desktop.session()
  const told = JSON.stringify((await session.say('Hello')).request)
  for (const part of ['Miso', 'cello', 'force-push', 'Use for release']) expect(told).toContain(part)
  expect(await run(desktop, 'anniversary')).toContain('moving day')
  expect(await run(desktop, 'journal')).toContain('Fixed payroll.')
  expect(await desktop.read('skills/release/release.sh')).toBe('echo released')
  const { relationship, warnings } = await session.status()
  expect(relationship.closeness).toBeGreaterThanOrEqual(0.4)
  expect(warnings).toEqual([])
  expect(await run(desktop, `merge ${backup} --yes`)).toContain('nothing new')
  expect(await mergeInto(desktop, laptop)).toContain('nothing new')

  await run(desktop, 'journal forget j1')
  await run(desktop, 'skills delete release')
  await run(desktop, 'anniversary remove moving day')
  expect(await run(desktop, `merge ${backup} --yes`)).toContain('nothing new')
  await mergeInto(laptop, desktop)
  expect(everything(laptop)).not.toMatch(/payroll|moving day|Run the script/)
  await run(laptop, 'anniversary add 2020-06-01 moving day')
  expect(await mergeInto(desktop, laptop)).toContain('anniversaries: 1')
})

test('what either side forgot stays forgotten, in every file', async () => {
  const durian = idIn(await run(laptop, 'remember --everywhere I really hate eating durian.'))
  const bees = idIn(await run(laptop, 'remember --everywhere I keep bees.'))
  await mergeInto(desktop, laptop)
  await desktop.write('tone/changes.jsonl', '{"version":1,"before":"I really hate eating durian."}\n')
  await run(laptop, `forget ${durian}`)
  await run(desktop, `forget ${bees}`)

  expect(await mergeInto(desktop, laptop)).toMatch(/erased here.*: 1\n.*stay forgotten: 1/)
  expect(everything(desktop)).not.toMatch(/durian|bees/)
})

test('matches a project across paths with its marks, and keeps one that is not here for its clone', async () => {
  const [there, here, absent] = [repository('shop'), repository('shop'), repository('blog')]
  await run(laptop, 'remember --here Deploy the shop with helm.', there)
  await run(laptop, 'confidential on', there)
  await run(laptop, 'remember --here The blog builds with zola.', absent)
  await run(laptop, 'confidential on', absent)
  await run(desktop, 'off workspace', scratchDir('private'))
  await run(desktop, 'status', here)
  const backup = await backUp(laptop)
  for (const folder of [there, absent]) rmSync(folder, { recursive: true })

  const answer = await run(desktop, `merge ${backup} --yes`)
  expect(answer).toContain(`${there} is the same project as ${here}`)
  expect(answer).toContain(`${absent} is not known here yet`)
  expect(JSON.parse(await desktop.read('switches.json')).offWorkspaces).toHaveLength(1)
  for (const [cwd, own, other] of [
    [here, 'helm', 'zola'],
    [repository('blog'), 'zola', 'helm'],
  ]) {
    const session = await desktop.session({ cwd })
    const { cues } = await session.say('How do we ship this?')
    expect(cues).toContain(own)
    expect(cues).not.toContain(other)
    expect(await session.status()).toMatchObject({ confidential: true })
  }
  expect(await run(desktop, `merge ${backup} --yes`)).toContain('nothing new')
})

test('keeps another project at the same path apart', async () => {
  const folder = repository('theirs')
  await run(laptop, 'remember --here It builds with zola.', folder)
  const backup = await backUp(laptop)
  rmSync(folder, { recursive: true })
  await run(desktop, 'status', repository('ours', folder))

  await run(desktop, `merge ${backup} --yes`)
  expect((await (await desktop.session({ cwd: folder })).say('How does it build?')).cues).not.toContain(
    'zola',
  )
  expect(await run(desktop, 'workspaces')).toContain(`${folder} (other machine)`)
})

test('shows a conflict in the persona, and changes only what the user chooses', async () => {
  await laptop.write('persona.yaml', 'name: Mika\nhumor: dry\nboundaries: [No politics.]\n')
  await desktop.write('persona.yaml', 'name: Rin # mine\nhumor: silly\nboundaries: [No sport.]\n')
  const backup = await backUp(laptop)

  expect(await run(desktop, `merge ${backup} --yes`)).toContain('name: here "Rin", in the backup "Mika"')
  await expect(run(desktop, `merge ${backup} --yes --theirs humour`)).rejects.toThrow(/named humour/)
  expect(await desktop.read('persona.yaml')).toContain('silly')

  await run(desktop, `merge ${backup} --theirs humor --both boundaries --yes`)
  expect(await desktop.read('persona.yaml')).toMatch(/Rin # mine\nhumor: dry\n.*No sport.*No politics/s)
  await run(desktop, 'undo')
  expect(await desktop.read('persona.yaml')).toContain('silly')
})

test('takes a backup of version 0.1.0', async () => {
  const answer = await run(desktop, `merge ${RELEASED} --yes`)
  expect(answer).toContain('/persona workspaces link /projects/shop')
  expect(await run(desktop, 'memories Miso')).toContain('cat')
  expect(await run(desktop, 'anniversary')).toContain('moving day')
  expect(await run(desktop, `merge ${RELEASED} --yes`)).toContain('nothing new')

  const cwd = scratchDir('shop')
  await run(desktop, 'workspaces link /projects/shop', cwd)
  expect(await run(desktop, 'memories queue', cwd)).toContain('Worker')
  expect(await run(desktop, `merge ${RELEASED} --yes`)).toContain('nothing new')
})

test('a damaged backup, a failing layer and a file that cannot be written change nothing', async () => {
  await run(desktop, 'remember --everywhere I play the cello.')
  await run(laptop, 'remember --everywhere I keep bees.')
  await run(laptop, 'anniversary add 06-01 moving day')
  const backup = await backUp(laptop)
  writeFileSync(`${backup}.cut`, readFileSync(backup).subarray(0, -9))
  await laptop.write('humanity.json', '{"version":1,')
  const garbled = await backUp(laptop)
  const before = stored(desktop)

  await expect(run(desktop, `merge ${backup}.cut --yes`)).rejects.toThrow(/damaged/)
  await expect(run(desktop, `merge ${garbled} --yes`)).rejects.toThrow(
    /backup's humanity.json cannot be read/,
  )
  meddler.merge = () => Promise.reject(new Error('Out of order.'))
  await expect(run(desktop, `merge ${backup} --yes`)).rejects.toThrow(/nothing has changed: Out of order/)
  // The name leaves room for its lock, but not for its staged copy, so the last write fails.
  meddler.merge = () => ({ files: new Map([['x'.repeat(230), Buffer.from('{}')]]) })
  await expect(run(desktop, `merge ${backup} --yes`)).rejects.toThrow(/nothing has changed.*staged/)
  expect(stored(desktop)).toEqual(before)
})

test('keeps what is written while it merges', async () => {
  await run(desktop, 'remember --everywhere I play the cello.')
  await run(laptop, 'remember --everywhere I keep bees.')
  const session = await desktop.session()
  let saving: Promise<string> | undefined
  meddler.merge = () => {
    // The second round holds the locks, so the command must wait. An editor does not.
    meddler.merge = () => {
      meddler.merge = undefined
      saving = session.command('/persona remember --everywhere I fence on Sundays.')
      appendFileSync(join(desktop.dataDir, MEMORIES), '{"text":"I brew kombucha."}\n')
    }
  }
  await mergeInto(desktop, laptop)
  await saving
  for (const word of ['cello', 'bees', 'fence', 'kombucha'])
    expect(await desktop.read(MEMORIES)).toContain(word)
})

test('names a layer that is off, and brings its part in once it is on', async () => {
  await run(laptop, 'anniversary add 06-01 moving day')
  await desktop.setRow('humanity', { disabled: true })
  expect(await mergeInto(desktop, laptop)).toContain('The humanity layer is off')
  await desktop.setRow('humanity', { disabled: false })
  expect(await mergeInto(desktop, laptop)).toContain('New anniversaries: 1')
})

test('a restore keeps forgotten what was forgotten since, unless it is told to revive it', async () => {
  const id = idIn(await run(desktop, 'remember --everywhere I hate durian.'))
  await run(desktop, 'remember --everywhere I keep bees.')
  const backup = await backUp(desktop)
  await run(desktop, `forget ${id}`)
  await run(desktop, 'wipe confirm')

  expect(await run(desktop, `restore ${backup}`)).toContain('stay forgotten: 1')
  // The second restore shows that the first kept the record of the forgetting.
  for (let round = 0; round < 2; round++) {
    expect(await run(desktop, `restore ${backup} --yes`)).toContain('stay forgotten: 1')
    expect(everything(desktop)).not.toContain('durian')
    expect(everything(desktop)).toContain('bees')
  }
  await run(desktop, `restore ${backup} --yes --revive`)
  expect(await run(desktop, 'memories')).toContain('durian')
})
