import { execFileSync } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { mkdirSync } from 'node:fs'

export function git(cwd, ...args) {
  const identity = ['-c', 'user.name=t', '-c', 'user.email=t@example.com']
  execFileSync('git', [...identity, ...args], { cwd, stdio: 'ignore' })
  return cwd
}

/** Every commit is unlike any other, even when two are made in the same second. */
export const commit = (folder) => git(folder, 'commit', '--allow-empty', '-m', randomUUID())

export function plainFolder(folder) {
  mkdirSync(folder, { recursive: true })
  return folder
}

/** The remote is only ever named, and never contacted. */
export function repository(folder, remote?) {
  commit(git(plainFolder(folder), 'init'))
  return remote ? git(folder, 'remote', 'add', 'origin', remote) : folder
}

/** With `remote`, its origin is changed to that, or removed if it is null. */
export function clone(source, folder, remote?) {
  git(source, 'clone', source, folder)
  if (remote === undefined) return folder
  return git(folder, 'remote', ...(remote ? ['set-url', 'origin', remote] : ['remove', 'origin']))
}
