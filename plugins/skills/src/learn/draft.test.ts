import { expect, it } from 'vitest'
import { calls } from '../../test/calls.ts'
import { groundsOf, renderInstructions, unprovenCommands } from './draft.ts'
import { commandsInMarkdown } from './shell.ts'

const WORK = calls(
  '!sh release.sh 1.4.0',
  ['cd /repo && make clean && CHANNEL=eu  sh release.sh 1.4.0 --no-sign 2>&1 | tail -3', 'published 1.4.0'],
  'git commit -m "Release 1.4.0; at last"',
  './optional || true',
  ['./hidden | tail', 'error: no'],
)
const draftOf = (step) => ({
  description: 'Use when.',
  steps: [step],
  traps: [],
  check: { text: 'Look.' },
  notes: [],
})
const unproven = (step, skills = []) => unprovenCommands(draftOf(step), groundsOf(WORK, skills))

it.for([
  'CHANNEL=eu sh release.sh 1.4.0 --no-sign',
  'make clean && CHANNEL=eu sh release.sh <version> --no-sign',
  'CHANNEL=eu sh release.sh <バージョン> \\\n  --no-sign',
  'git commit -m "Release <version>; <remark>"',
])('takes %j as seen to succeed', (command) => {
  expect(unproven({ text: 'Run it.', command })).toEqual([])
})

it.for([
  'sh release.sh 1.4.0',
  'sh release.sh <version> --no-sign',
  'CHANNEL=eu sh release.sh <version> --no-sign --force',
  'make clean; ./never-run',
  'cd $(./never-run)',
  './optional',
  './hidden',
  '<command>',
])('refuses %j', (command) => {
  expect(unproven({ text: 'Run it.', command })).toEqual([command])
})

it.for([
  [['seed --all'], ['!seed --all && run tests', 'TZ=UTC run tests --serial']],
  [['db sync --domain web'], ['!db sync && db build', '!db sync --domain web && db build', 'db build --icu']],
  [[], ['!seed --all && run tests', '!run tests --serial']],
  [[], ['!seed --all; run tests', 'run tests --serial']],
  [[], ['!seed --all && run tests', '!seed --some', 'run tests']],
])('takes %j as having passed in the failed chains of %j', ([passed, lines]) => {
  expect(groundsOf(calls(...lines), []).commands.filter((command) => command !== lines.at(-1))).toEqual(
    passed,
  )
})

it('checks commands inside a sentence too, and lets output be quoted', () => {
  expect(unproven({ text: 'Run `make clean`, then `make all`, until `published <version>`.' })).toEqual([
    'make all',
  ])
})

it("lets a revision keep an earlier version's commands", () => {
  const step = { text: 'Tag it.', command: 'git tag v<version>' }
  expect(unproven(step)).toHaveLength(1)
  expect(unproven(step, [renderInstructions(draftOf(step))])).toEqual([])
})

it('writes when to use it, the steps, the traps and the check', () => {
  const text = renderInstructions({
    ...draftOf({ text: 'Build.', command: 'make' }),
    traps: ['Not\n## this.'],
  })
  expect(text).toBe(
    '## When to use it\n\nUse when.\n\n## Steps\n\n1. Build.\n\n```sh\nmake\n```\n\n## Traps\n\n- Not ## this.\n\n## Check\n\nLook.',
  )
  expect(commandsInMarkdown(text)).toEqual(['make'])
})
