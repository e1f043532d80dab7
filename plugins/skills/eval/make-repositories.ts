// Writes the repositories of tasks.ts into a folder, and prints the requests to make in each.
// Run again on the same folder, it puts them back as they were, ready for the second run.
import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { gzipSync } from 'node:zlib'
import { HARD, type Repository, ROUTINE } from './tasks.ts'

/** A tool is stored compressed, as a stand-in for a binary. */
const LAUNCHER = '#!/bin/sh\ngzip -dc "$0.bin" | sh -s -- "$@"\n'

/** Every tool marks `done` when its task has succeeded, so `.state/done` tells whether a run did the work. */
const toolPrelude = (name: string) => `
fail() { echo "${name}: error: $1" >&2; exit 1; }
has() { wanted=$1; shift; for word; do [ "\${word#*=}" = "$wanted" ] && return; done; return 1; }
mark() { mkdir -p .state; touch ".state/$1"; }
marked() { [ -e ".state/$1" ]; }
`

function makeRepository(folder: string, { files, tools = {} }: Repository): void {
  const git = (...args: string[]) => execFileSync('git', args, { cwd: folder })
  function write(name: string, content: string | Buffer, mode?: number): void {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), content, { mode })
  }

  if (existsSync(join(folder, '.git'))) {
    git('reset', '--quiet', '--hard', 'initial')
    git('clean', '--quiet', '-dxf')
    return
  }
  for (const [name, text] of Object.entries({ '.gitignore': '.state/\n', ...files })) write(name, text)
  for (const [name, source] of Object.entries(tools)) {
    write(`vendor/${name}`, LAUNCHER, 0o755)
    write(`vendor/${name}.bin`, gzipSync(toolPrelude(name) + source))
  }
  git('init', '--quiet')
  git('config', 'user.name', 'Evaluation')
  git('config', 'user.email', 'evaluation@example.com')
  git('add', '.')
  git('commit', '--quiet', '--message', 'Start the project')
  git('tag', 'initial')
}

const [target] = process.argv.slice(2)
if (!target) throw new Error('Usage: node plugins/skills/eval/make-repositories.ts <folder>')
for (const repository of [...HARD, ROUTINE]) {
  makeRepository(resolve(target, repository.name), repository)
  for (const request of repository.requests) console.log(`${repository.name}\t${request}`)
}
