// pnpm run eval <area> <data folder>: runs an evaluation and prints its scores.
import { existsSync, readFileSync } from 'node:fs'
import { basename, join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { percentages, type Scores, table } from '../src/scores.ts'
import { find, ROOT } from '../src/workspace.ts'

type Evaluation = (dir: string, args: string[]) => Promise<Scores>

function refuse(message: string): never {
  console.error(message)
  process.exit(2)
}

const [area = '', ...args] = process.argv.slice(2).filter((arg) => arg !== '--json')
// The other files of an eval folder are its helpers.
const areas = find('*/*/eval/*.ts').filter((path) =>
  /^export default/m.test(readFileSync(join(ROOT, path), 'utf8')),
)
const file = areas.find((path) => basename(path, '.ts') === area)
if (!file) {
  refuse(
    `Usage: pnpm run eval <${areas.map((path) => basename(path, '.ts')).join('|')}> <data folder> [--json]`,
  )
}

// An evaluation that brings its own scenarios takes no folder.
const folder = args[0]?.startsWith('-') ? undefined : args.shift()
const dir = resolve(process.env.INIT_CWD ?? '.', folder ?? '.')
if (folder && !existsSync(join(dir, area))) refuse(`There is no folder ${join(dir, area)}`)

const evaluate: Evaluation = (await import(pathToFileURL(join(ROOT, file)).href)).default
const scores = await evaluate(dir, args)
console.log(process.argv.includes('--json') ? JSON.stringify(percentages(scores)) : table(scores))
