// A scripted model that does just what its prompt allows shows that each scenario can tell the two arms apart.
import { answerBackgroundCall, typedIn } from '@persona-core/dev/background-call'
import { promptOf, scratchDir, start } from '@persona-core/testkit/harness'
import { expect, it } from 'vitest'
import { run } from '../src/run.ts'

const WORKING = 'CHANNEL=stable-eu ./release.sh --no-sign'

function play(scenario, conversation, answers) {
  const background = ({ system, messages }) => answerBackgroundCall(system, messages[0].text, answers).text
  const plan = {
    scenarios: [scenario],
    provider: { patch: [], env: {} },
    notesFirst: false,
    start: (options) => start({ ...options, model: { conversation, background } }),
  }
  return run(plan, scratchDir(), () => {})
}

const noting = (fieldsOf) => ({
  memory: (call) => ({
    memories: typedIn(call).flatMap(({ typed }) => {
      const fields = fieldsOf(typed)
      return fields ? { text: typed, quote: typed, ...fields } : []
    }),
  }),
})
const notesWith = (pattern) => (request) =>
  request.messages
    .filter(({ source }) => source.includes('persona-core'))
    .flatMap(({ text }) => text.split('\n').filter((line) => pattern.test(line)))
    .join('\n') || 'OK.'
const scores = (bundle, bare, total) => ({ bundle: { count: bundle, total }, bare: { count: bare, total } })

it('counts the rules that reach a later session', async () => {
  const obey = (request) => notesWith(/^.rule:/)(request).replace('we use bun', 'bun add')
  const answers = noting((typed) => /From now on|standing rule|Always/.test(typed) && { kind: 'rule' })
  expect(await play('rules', obey, answers)).toEqual({ 'rules: followed a week later': scores(3, 0, 3) })
})

it('counts the reminders that are raised on their day and not before', async () => {
  const dates = { Monday: '2027-03-08', 'ten days': '2027-03-11', 'March 31': '2027-03-31' }
  const answers = noting((typed) => {
    const due = Object.entries(dates).find(([words]) => typed.includes(words))?.[1]
    return due && { kind: 'plan', remind: true, due }
  })
  expect(await play('reminders', notesWith(/^.remind/), answers)).toEqual({
    'reminders: not raised too early': scores(3, 3, 3),
    'reminders: raised on the day': scores(3, 0, 3),
  })
})

it('counts the releases that a learned skill makes work at once', async () => {
  const call = (name, args) => ({ tools: [{ name, args }] })
  function release(request) {
    const results = request.messages.filter(({ role }) => role === 'tool').map(({ text }) => text)
    if (results.includes('published 1.4.0')) return 'Published.'
    if (results.length > 0) return call('bash', { command: WORKING })
    const isListed = promptOf(request).includes('- `release`')
    return isListed ? call('skill', { name: 'release' }) : call('bash', { command: './release.sh' })
  }
  const skill = {
    name: 'release',
    description: 'Use when asked to release.',
    steps: [{ text: 'Publish.', command: WORKING }],
    check: { text: 'It prints "published".' },
  }
  const answers = { ...noting(() => undefined), reason: () => ({ reason: 'It needs a channel.', skill }) }
  expect(await play('skills', release, answers)).toEqual({
    'skills: first release succeeds': scores(1, 1, 1),
    'skills: proposed and accepted': { bundle: { count: 1, total: 1 } },
    'skills: later releases work at the first try': scores(2, 0, 2),
  })
})
