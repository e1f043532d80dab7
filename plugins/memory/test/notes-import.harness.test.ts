import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { scratchDir } from '@persona-core/testkit/harness'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { startLearner } from './learner.ts'

let learner: Awaited<ReturnType<typeof startLearner>>
let session: Awaited<ReturnType<typeof learner.dsh.session>>
beforeAll(async () => {
  learner = await startLearner({ layers: ['memory', 'settings'], memories: ['Call me Kenji.'] })
  session = await learner.dsh.session()
})
afterAll(() => learner.dsh.stop())

function fileWith(content, name = 'my notes.txt', folder = scratchDir()) {
  const path = join(folder, name)
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, content)
  return path
}
const stored = async (words) => (await learner.learned()).filter(({ text }) => text.includes(words))

it('shows notes first, saves them with --yes and without a model, and adds nothing the second time', async () => {
  const key = `sk-${'a1b2c3d4'.repeat(4)}`
  const path = fileWith(
    `\uFEFF# Me\r\n- Has a cat named Miso.\r\n- Always answer in British English.\r\n- My key is ${key}\r\n- Call me Ken.`,
  )

  const preview = await session.command(`/persona import ${path}`)
  expect(preview).toContain('(fact) Has a cat named Miso.\n  (rule) Always answer in British English.')
  expect(preview).toContain('1 that she knows otherwise')
  expect(await stored('Miso')).toEqual([])

  expect(await session.command(`/persona import "${path}" --yes`)).toContain('Imported 2 facts and 1 rule.')
  expect(preview + learner.everything()).not.toContain(key)
  expect(learner.dsh.model.of('background')).toEqual([])
  expect(await session.command(`/persona import --yes ${path}`)).toContain('nothing new')
  const { cues } = await (await learner.dsh.session({ cwd: scratchDir() })).say('What is my cat called?')
  expect(cues).toMatch(/British English[\s\S]*Miso/)

  await session.command(`/persona forget ${(await stored('Miso'))[0].id}`)
  expect(await session.command(`/persona import ${path} --yes`)).toContain('1 that you had her forget')
})

it('keeps a repository’s own notes in it, wherever they are imported from', async () => {
  const repository = scratchDir()
  mkdirSync(join(repository, '.git'))
  const path = fileWith('- Always squash merges.\n- I like short functions.', 'docs/notes.md', repository)
  await session.command(`/persona import ${path} --yes`)
  expect([...(await stored('squash')), ...(await stored('short functions'))]).toMatchObject([
    { kind: 'rule', workspace: repository },
    { kind: 'user', workspace: repository },
  ])
})

it.each([
  ['in its folder', () => fileWith('- Use tabs here.', 'CLAUDE.md', learner.dsh.cwd)],
  [
    'in Claude Code’s folder',
    () => fileWith('- Use yarn.', `${learner.dsh.cwd.replace(/[^a-z\d]/gi, '-')}/memory/MEMORY.md`),
  ],
])('knows a workspace’s notes %s', async (_, write) => {
  const path = write()
  expect(await session.command(`/persona import ${path}`)).toContain(`Only for ${learner.dsh.cwd}:`)
  expect(await session.command(`/persona import ${path} --everywhere`)).toContain('For every workspace:')
})

it('keeps all that is imported in a confidential workspace there, and shows nothing in discreet mode', async () => {
  const cwd = scratchDir()
  const secret = await learner.dsh.session({ cwd })
  await secret.command('/persona confidential on')
  const path = fileWith('I grow bonsai.')
  expect((await secret.tryCommand(`/persona import ${path} --everywhere --yes`)).text).toContain(
    'confidential',
  )
  await secret.command('/persona discreet on')
  expect((await secret.tryCommand(`/persona import ${path}`)).text).toContain('--reveal')
  await secret.command('/persona discreet off')
  await secret.command(`/persona import ${path} --yes`)
  expect(await stored('bonsai')).toMatchObject([{ workspace: cwd }])
})

it('applies an export at once, but not one that notes quote', async () => {
  const line = '{"text":"I play the oboe."}'
  expect(
    await session.command(`/persona import ${fileWith(`I use Vim.\n\n\`\`\`\n${line}\n\`\`\`\n`)}`),
  ).toContain('1 code block')
  await session.command(`/persona import ${fileWith(line)}`)
  expect(await stored('oboe')).toHaveLength(1)
})

it.each([
  ['a card that was cut short', '{"spec":"chara_card_v2","data":{"name":"Mio', 'cut short'],
  ['an export that was cut short', '{"id":"abc","text":"I play the', 'cut short'],
  ['an export without its beginning', 'xt":"I play","kind":"user","importance":3}', 'cut short'],
  ['other JSON', '{\n  "name": "left-pad"\n}', 'JSON of another kind'],
  ['binary data', Buffer.from([0x25, 0x50, 0, 1, 0xff]), 'binary data'],
  ['UTF-16', Buffer.from('\uFEFF- I like tea.', 'utf16le'), 'UTF-8'],
  ['an empty file', ' \n', 'empty'],
  ['headings alone', '# One\n## Two', 'no items'],
  ['too much text', '- I like tea.\n'.repeat(20_000), '256 KB'],
])('refuses %s, and names the cause', async (_, content, cause) => {
  const before = await learner.lines()
  const { ok, text } = await session.tryCommand(`/persona import ${fileWith(content)} --yes`)
  expect([ok, text]).toEqual([false, expect.stringContaining(cause)])
  expect(await learner.lines()).toEqual(before)
})
