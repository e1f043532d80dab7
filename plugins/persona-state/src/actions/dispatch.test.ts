import { inLanguage } from '@persona-core/text/messages'
import * as v from 'valibot'
import { expect, it } from 'vitest'
import { perform, runCommand } from './dispatch.ts'

const caller = { source: 'command', session: undefined, cwd: '/' }
const policy = { allows: () => true }
const action = (name, command) => ({
  name,
  input: v.object({}),
  run: () => null,
  command: { name, summary: `Does ${name}`, ...command },
})

it('groups the help by purpose, and lists a layer that names no group under its own name', async () => {
  const layers = [
    { name: 'weather', actions: [action('rain', { arguments: '<city>' })] },
    { name: 'diary', commandGroup: 'memory', actions: [action('read'), action('burn', { group: 'data' })] },
  ]
  expect((await runCommand(layers, 'help', caller, policy)).split('\n\n')).toEqual([
    'See how she is doing\n/persona help: This list',
    'See and correct what she remembers\n/persona read: Does read',
    'Move, back up or erase her data\n/persona burn: Does burn',
    'More, from weather\n/persona rain <city>: Does rain',
  ])
})

const attempt = (schema, input) =>
  perform({ input: v.object({ a: schema }), run: () => null }, input, caller, policy)

it.each([
  [v.string(), {}, '"a" is missing.'],
  [v.number(), { a: 'private words' }, '"a" must be a number.'],
  [v.picklist(['x', 'y']), { a: 'z' }, '"a" must be one of: x, y.'],
  [v.pipe(v.string(), v.maxLength(2)), { a: 'long' }, '"a" is too long: its length may be at most 2.'],
  [v.pipe(v.string(), v.email()), { a: 'z' }, '"a" is not in the expected form.'],
  [v.string(), 3, 'The content is not in the expected form.'],
  [v.number('must be a count'), { a: 'z' }, 'a: must be a count'],
  [v.number('Give a count.'), { a: 'z' }, 'Give a count.'],
])('refuses wrong input %# in plain words', async (schema, input, message) => {
  await expect(attempt(schema, input)).rejects.toThrow(new Error(message))
})

it('refuses in the language of the caller', async () => {
  await expect(inLanguage('zh', () => attempt(v.string(), {}))).rejects.toThrow('缺少')
})
