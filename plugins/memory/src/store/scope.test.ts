import { resolve } from 'node:path'
import { expect, it } from 'vitest'
import { admit } from './admission.ts'
import { isPersonal } from './memory.ts'
import { guessKind, workspaceFor } from './scope.ts'
import { asksToForget, asksToRemind } from './wording.ts'

const place = { workspace: resolve('/code/orchard'), confidential: false }

it.each([
  'I love natto',
  'My dog is Biscuit',
  'Call me Kenji',
  'The user is vegetarian',
  '猫を飼っている',
  '納豆が好き',
  '我对花生过敏',
])('takes "%s" everywhere', (text) =>
  expect(workspaceFor({ kind: guessKind(text, place), text }, place)).toBeUndefined(),
)

it.each([
  'The port is 8080',
  'My client is Acme',
  'I always run `make ship` first',
  'I keep notes in docs/plan.md',
  'I am rewriting Orchard',
  'この案件は私が担当',
  '我们用 Kafka',
])('keeps "%s" in its workspace, even if a model calls it personal', (text) => {
  expect(guessKind(text, place)).toBe('project')
  if (/^(I|My) |私/.test(text) || text.includes('案件'))
    expect(workspaceFor({ kind: 'user', text }, place)).toBe(place.workspace)
})

it.each([
  'Not just in this project, always sign commits',
  'このリポジトリだけでなく、常に署名して',
  '不只是这个项目，以后都用tab',
])('does not confine the rule "%s" to the project that it mentions', (text) =>
  expect(workspaceFor({ kind: 'rule', text }, place)).toBeUndefined(),
)

it.each([
  ['Check scopes with `store/scope.ts`, never by hand', true],
  ['公開には./store/scope.tsを使って', true],
  ['Keep decisions in docs/adr', false],
  ['Always read index.ts first', false],
  ['Never touch /store/scope.ts or ~/store/scope.ts', false],
  ['In every repo, keep store/scope.ts short', false],
])('confines the rule "%s" only if it names a file of this project', (text, staysHere) => {
  const workspace = resolve(import.meta.dirname, '..')
  expect(workspaceFor({ kind: 'rule', text }, { workspace, confidential: false })).toBe(
    staysHere ? workspace : undefined,
  )
})

it.each([
  ['plan', 'get the blood test results', true],
  ['plan', 'file my tax return', true],
  ['plan', '心療内科の予約をデプロイの後に入れる', true],
  ['plan', '提交辞职信', true],
  ['plan', 'push my branch to staging', false],
  ['rule', 'No deploys on Thursdays, when I see my psychiatrist', true],
  ['rule', 'I prefer tabs', false],
  ['rule', 'Always log the loans table’s migrations', false],
])('knows whether the %s "%s" is too personal for a shared screen', (kind, text, personal) => {
  const draft = { kind, text, remind: kind === 'plan', importance: 3, source: { how: 'said' }, place }
  expect(isPersonal(admit(draft))).toBe(personal)
})

it.each(['wipe that from your memory', "pretend I didn't say that", '把那条记忆删了', '就当没听见'])(
  'hears a wish to forget in "%s"',
  (text) => expect(asksToForget(text)).toBe(true),
)

it.each(["don't let me forget the cert", 'ping me on Friday', '到时候提醒一下我'])(
  'hears a wish for a reminder, and none to forget, in "%s"',
  (text) => expect([asksToRemind(text), asksToForget(text)]).toEqual([true, false]),
)
