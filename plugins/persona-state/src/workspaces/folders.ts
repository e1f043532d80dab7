import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs'
import { homedir } from 'node:os'
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path'

export function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path)
  return way.split(sep)[0] !== '..' && !isAbsolute(way)
}

export function realFolder(path: string): string {
  return existsSync(path) ? realpathSync(path) : resolve(path)
}

/** A link that was left where a folder used to be does not count. */
export const isFolder = (path: string) => existsSync(path) && realpathSync(path) === path

/** A worktree's `.git` is a file that leads to the main checkout's. A submodule's leads to no `commondir`. */
export function repositoryAt(folder: string): string | undefined {
  try {
    const git = join(folder, '.git')
    if (statSync(git).isDirectory()) return folder
    const own = resolve(folder, readFileSync(git, 'utf8').replace('gitdir:', '').trim())
    const common = realpathSync(resolve(own, readFileSync(join(own, 'commondir'), 'utf8').trim()))
    return basename(common) === '.git' ? dirname(common) : common
  } catch {
    return undefined
  }
}

/** The repository that a folder belongs to, else the folder. A dotfiles repository in the home does not count. */
export function projectRootOf(cwd: string): string {
  const start = realFolder(cwd)
  for (let folder = start; folder !== homedir() && folder !== dirname(folder); folder = dirname(folder)) {
    const repository = repositoryAt(folder)
    if (repository) return repository
  }
  return start
}
