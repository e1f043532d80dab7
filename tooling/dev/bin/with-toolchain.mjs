// Runs a Node script with the workspace installed and the right Node and pnpm on PATH, fetching them first.
// This file alone must run on Node 20 with nothing installed.
import { spawn, spawnSync } from 'node:child_process'
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

const root = fileURLToPath(new URL('../../..', import.meta.url))
const toolchain = join(root, '.local', 'toolchain')
const read = (...path) => readFileSync(join(...path), 'utf8')

// The `node` package gets its binary in an install script, which npm may not run; this is the package that it gets.
const system = `${process.platform === 'win32' ? 'win' : process.platform}-${process.arch}`
const nodePackage = system === 'darwin-arm64' ? `node-bin-${system}` : `node-${system}`
const node = join(
  toolchain,
  'node_modules',
  nodePackage,
  'bin',
  process.platform === 'win32' ? 'node.exe' : 'node',
)

function run(command, cwd) {
  // On Windows, npm and pnpm are batch files, which only a shell can start.
  const { status } = spawnSync(command, { cwd, shell: true, stdio: 'inherit' })
  if (status !== 0) process.exit(status ?? 1)
}

function fetchToolchain() {
  const dependencies = {
    [nodePackage]: read(root, '.node-version').trim(),
    pnpm: JSON.parse(read(root, 'package.json')).packageManager.split('@')[1],
  }
  const manifest = JSON.stringify({ private: true, dependencies })
  if (existsSync(join(toolchain, 'installed')) && read(toolchain, 'installed') === manifest) return

  console.log(`Fetching Node ${dependencies[nodePackage]} and pnpm ${dependencies.pnpm} into ${toolchain}`)
  mkdirSync(toolchain, { recursive: true })
  writeFileSync(join(toolchain, 'package.json'), manifest)
  run('npm install --prefix . --ignore-scripts --no-audit --no-fund --loglevel error', toolchain)
  writeFileSync(join(toolchain, 'installed'), manifest)
}

const parent = process.ppid
fetchToolchain()
const bins = [toolchain, root].map((dir) => join(dir, 'node_modules', '.bin'))
process.env.PATH = [dirname(node), ...bins, process.env.PATH].join(delimiter)
const lockfile = existsSync(join(root, 'pnpm-lock.yaml')) ? '--frozen-lockfile' : '--no-frozen-lockfile'
run(`pnpm install ${lockfile} --config.confirm-modules-purge=false`, root)

const child = spawn(node, process.argv.slice(2), { cwd: root, stdio: 'inherit' })
// Ctrl+C reaches the child from the terminal. A signal sent to npm alone ends only the shell in between.
process.on('SIGINT', () => {})
process.on('SIGTERM', () => child.kill())
const orphaned = setInterval(() => {
  if (process.ppid === parent) return
  clearInterval(orphaned)
  child.kill()
}, 500)
child.on('exit', (code) => process.exit(code ?? 1))
