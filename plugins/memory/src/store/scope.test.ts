import { resolve } from 'node:path'
import { expect, it } from 'vitest'
import { guessKind, workspaceFor } from './scope.ts'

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
