import { execFileSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, it, onTestFinished } from 'vitest'
import { isWithin, projectRootOf } from './folders.ts'

it('gives one workspace for a repository, its subfolders and its worktrees', () => {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'workspace-')))
  onTestFinished(() => rmSync(root, { recursive: true }))
  const [main, tree, plain] = ['main', 'tree', 'plain'].map((name) => join(root, name))
  for (const folder of [join(main, 'src'), plain]) mkdirSync(folder, { recursive: true })
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=t', '-c', 'user.email=t@example.com', ...args], {
      cwd: main,
      stdio: 'ignore',
    })
  git('init')
  git('commit', '--allow-empty', '-m', 'Start')
  git('worktree', 'add', tree)
  expect([main, join(main, 'src'), tree, plain].map(projectRootOf)).toEqual([main, main, main, plain])
})

it('does not take a folder with a longer name for a subfolder', () => {
  expect(['/a/b', '/a/b/..c', '/a/bc', '/a'].map((path) => isWithin('/a/b', path))).toEqual([
    true,
    true,
    false,
    false,
  ])
})
