import { describe, expect, it } from 'vitest'
import { calls } from '../../test/calls.ts'
import { stepsOf } from './steps.ts'
import { fingerprintsOf, outcomeOf, recurrencesOf, showsCorrection, showsRecovery } from './triggers.ts'

const steps = (...lines) => stepsOf(calls(...lines))

describe('a recovery', () => {
  it.for([
    [
      'another flag and a variable',
      ['!sh release.sh', 'cat release.sh', 'CHANNEL=eu sh release.sh --no-sign'],
    ],
    ['another program', ['!npm install', 'pnpm install']],
    ['an everyday command with a variable', ['!npm test', 'TZ=UTC npm test']],
    ['an everyday command with a flag', ['!npm install', 'npm install --legacy-peer-deps']],
    ['a step that must come first', ['!make test', 'make fixtures', 'make test']],
    ['a first step in the same line', ['!make test', 'make fixtures && make test']],
    ['a file that must be copied first', ['!./serve', 'cp .env.example .env', './serve']],
    ['a variable, after an edit', ['!./deploy', 'edit', 'REGION=eu ./deploy']],
    [
      'a failure behind a pipe',
      [['./deploy 2>&1 | tail', 'deploy: error: no region'], './deploy --region eu'],
    ],
    ['a failure behind an echo', [['./deploy; echo "exit=$?"', 'no region\nexit=2'], './deploy --region eu']],
  ])('is seen in %s', ([, lines]) => {
    expect(showsRecovery([], steps(...lines))).toBe(true)
  })

  it.for([
    ['work without a failure', ['npm ci', 'edit', './build.sh']],
    ['a fix of the code', ['!npm test', 'edit', 'npm test 2>&1 | tail -5', 'git commit -am fix']],
    ['a fix made from the shell', ['!npm test', "sed -i 's/a/b/' a.js && npm test"]],
    ['a file written from the shell', ['!node a.js', "cat > a.js <<'EOF'\nrun(); stop()\nEOF", 'node a.js']],
    ['a fix with some debugging', ['!pytest', 'python -c "print(1)"', 'edit', 'pytest']],
    ['a fix checked by a narrower run', ['!pytest', 'edit', 'pytest tests/test_a.py -q']],
    ['a passing failure', ['!npm install', 'sleep 5', 'npm install']],
    ['a search that finds nothing', ['!grep -rn "a|b" src', '!ls docs', 'node build.js']],

    ['a failure that stays', ['!./deploy', '!./deploy --force', 'git status']],
    ['a commit beside failing tests', ['!npm test', 'git add -A && git commit -m "wip"']],
    ['a reading of the help', ['!./deploy', './deploy --help']],
  ])('is not seen in %s', ([, lines]) => {
    expect(showsRecovery([], steps(...lines))).toBe(false)
  })

  it('spans two turns only when the second takes up what the first left failing', () => {
    expect(showsRecovery(steps('!./deploy'), steps('REGION=eu ./deploy'))).toBe(true)
    expect(showsRecovery(steps('!./deploy'), steps('node docs.js'))).toBe(false)
  })

  it("is seen in an MCP server's tool", () => {
    const [call] = calls('')
    const deploy = (ok, input) => ({ ...call, name: 'mcp__cloud__deploy', arguments: input, ok })
    expect(showsRecovery([], stepsOf([deploy(false, {}), deploy(true, { region: 'eu' })]))).toBe(true)
  })
})

describe('a correction', () => {
  it.for([
    'No, we use pnpm here.',
    'Use pnpm instead',
    'npm じゃなくて pnpm を使って',
    '不要用 npm，改用 pnpm',
  ])('is seen in "%s"', (said) =>
    expect(showsCorrection(said, steps('npm install'), steps('pnpm install'))).toBe(true),
  )

  it('needs an objection, something to object to, and a new command that worked', () => {
    expect(showsCorrection('Now lint it.', steps('npm test'), steps('npm run lint'))).toBe(false)
    expect(showsCorrection('Use pnpm instead', [], steps('pnpm install'))).toBe(false)
    expect(showsCorrection('Use a map instead', steps('npm test'), steps('edit', 'npm test'))).toBe(false)
    expect(showsCorrection('Use a map instead', steps('npm test'), steps('edit', 'npm run lint'))).toBe(false)
    expect(showsCorrection('Use pnpm instead', steps('npm install'), steps('!pnpm install'))).toBe(false)
  })
})

describe('a recurrence', () => {
  const work = (...lines) => ({ fingerprints: fingerprintsOf(steps(...lines)), studied: false })
  const report = (week) => work(`./export --week ${week}`, 'ls', `./upload "report ${week}"`)

  it('is the third time, whatever the numbers and quoted texts', () => {
    expect(recurrencesOf(report(3).fingerprints, [report(1)])).toEqual([])
    expect(recurrencesOf(report(3).fingerprints, [report(1), work('./other'), report(2)])).toHaveLength(2)
  })

  it('is studied once', () => {
    expect(
      recurrencesOf(report(4).fingerprints, [report(1), report(2), { ...report(3), studied: true }]),
    ).toEqual([])
  })

  it('is never everyday work', () => {
    expect(work('pnpm lint && npm test', 'git add -A', 'git commit -m x', 'git push').fingerprints).toEqual(
      [],
    )
  })
})

it.for([
  ['succeeded', ['./release 1.2']],
  ['succeeded', ['!./release 1.2', 'edit', './release 1.2']],
  ['succeeded', ['./release 1.2', '!grep x log']],
  ['failed', ['!./release 1.2', './release 1.2 --new']],
  ['failed', ['./release 1.2', '!./verify']],
])('counts a use as %s after %j', ([outcome, lines]) => {
  expect(outcomeOf(['./release <version>'], steps(...lines))).toBe(outcome)
})
