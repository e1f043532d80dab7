// Times masking on ordinary text, and on near misses that would show any rule that is worse than linear.

import { maskSecrets } from '../src/index.ts'

const UNITS = [
  'The deploy failed again, so check the token handling in src/auth.ts. ',
  'パスワードの変更画面を直して。',
  ...[
    'a',
    ' ',
    '(',
    'sk-',
    'xoxb-a-',
    '://a:',
    'curl ',
    'echo a ',
    'mysql ',
    'login: a',
    'password=a(',
    'token ',
  ],
  ...['password is ', 'secret_access_key ', 'TOKEN=abcdef12\n', 'a1B2'],
]

function millisecondsFor(text: string): number {
  const start = performance.now()
  maskSecrets(text)
  return performance.now() - start
}

console.log(`first call, which loads the rules: ${millisecondsFor('Hello.').toFixed(0)} ms`)
const times = Array.from({ length: 1000 }, () => millisecondsFor(UNITS[0] ?? '')).sort((a, b) => a - b)
console.log(`one sentence: median ${times[500]?.toFixed(2)} ms`)
for (const unit of UNITS) {
  const [small, large] = [100_000, 1_000_000].map((length) =>
    millisecondsFor(unit.repeat(length / unit.length)),
  )
  console.log(
    `${JSON.stringify(unit)}: 100,000 characters ${small?.toFixed(0)} ms, a million ${large?.toFixed(0)} ms`,
  )
}
