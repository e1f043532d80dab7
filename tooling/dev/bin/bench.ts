// pnpm run bench [name]: runs one benchmark, or all.
import { basename } from 'node:path'
import { execaNode } from 'execa'
import { find, ROOT } from '../src/workspace.ts'

const [wanted, ...args] = process.argv.slice(2)
const all = find('*/*/bench/*.ts').map((path) => ({ path, name: basename(path, '.ts') }))
const chosen = all.filter(({ name }) => !wanted || name === wanted)
if (!chosen.length) {
  console.error(`Usage: pnpm run bench [${all.map(({ name }) => name).join('|')}]`)
  process.exit(2)
}

// Each has a process to itself, so that one's memory and warm code do not count for the next.
for (const { path } of chosen) {
  console.log(`\n${path}`)
  const options = {
    cwd: ROOT,
    stdio: 'inherit',
    nodeOptions: ['--expose-gc'],
    ipc: false,
    reject: false,
  } as const
  if ((await execaNode(path, args, options)).failed) process.exitCode = 1
}
