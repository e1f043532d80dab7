// npm run test:long: the runs that are too long for CI, which has a small version of each.
import { execa } from 'execa'
import { ROOT } from '../src/workspace.ts'

const RUNS = [
  ['run', 'bench', 'subsets'],
  ['run', 'bench', 'year'],
  ['run', 'bench', 'faults'],
  ['exec', 'vitest', 'run', '--mode', 'long', '--project', 'harness', 'persona-prompt/test/backstory'],
]

for (const args of RUNS) {
  const { failed } = await execa('pnpm', args, { cwd: ROOT, stdio: 'inherit', reject: false })
  if (failed) process.exitCode = 1
}
