import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { existsSync, readFileSync, statSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { stampOf } from '@persona-core/store'
import * as v from 'valibot'
import { realFolder } from './folders.ts'

// Reads what tells one project from another. It writes nothing in the project, and contacts no remote.

/** These commands take milliseconds in the largest repository. A stalled network drive must not hold dsh up. */
const GIT_TIMEOUT_MS = 2000

export const Identity = v.object({
  /** The folder's inode and time of birth, which a rename keeps and a new folder never has. */
  folderId: v.optional(v.string()),
  /** A hash of the address of `origin`, since the address may hold a password. */
  remote: v.optional(v.string()),
  head: v.optional(v.string()),
  /** The head is on no branch of a remote. */
  hasUnpublishedWork: v.optional(v.boolean()),
  /** A hash of the reflog's first line, which a copy of the folder keeps and another clone does not have. */
  reflogStart: v.optional(v.string()),
  /** Changes whenever any of the above may have, and costs no git process. */
  stamp: v.string(),
})
export type Identity = v.InferOutput<typeof Identity>

/** What one recognition asks about the folders on disk. */
export interface Inspector {
  /** Nothing if git cannot read the repository there. */
  identityOf(root: string): Identity | undefined
  hasCommit(root: string, commit: string): boolean
}

const hash = (text: string) => createHash('sha256').update(text).digest('hex').slice(0, 16)

/** The root of a bare repository's worktrees is the git folder itself. */
const gitFolderOf = (root: string) => (existsSync(join(root, 'objects', 'info')) ? root : join(root, '.git'))

/** Nothing on a file system that does not record births, where a reused inode would pass for the old folder. */
export function folderIdOf(root: string): string | undefined {
  const found = statSync(root, { bigint: true, throwIfNoEntry: false })
  return found?.birthtimeNs ? `${found.ino}:${found.birthtimeNs}` : undefined
}

export function identityStampOf(root: string): string {
  const stamps = ['config', 'HEAD', 'logs/HEAD'].map((name) => stampOf(join(gitFolderOf(root), name)))
  return hash([folderIdOf(root), ...stamps].join())
}

/** The same for the SSH and the HTTPS address of one repository, and for a local path however it is written. */
export function remoteKey(address: string, root = '/'): string {
  const withoutSuffix = (text: string) => text.replace(/[\\/]*(?:\.git)?[\\/]*$/, '')
  const onServer =
    /^(?!file:)[a-z+]+:\/\/(?:[^/]*@)?([^/:]+)(?::\d*)?\/+(.*)$/i.exec(address) ??
    /^(?:[^/]*@)?([^/:\\]{2,}):(?!\/\/)\/?(.*)$/.exec(address)
  if (onServer) return hash(withoutSuffix(`${onServer[1]}/${onServer[2]}`).toLowerCase())
  return hash(withoutSuffix(realFolder(resolve(root, address.replace(/^file:\/\//, '')))))
}

/** The lines that git prints, or nothing if it fails or is not installed. */
function git(root: string, ...args: string[]): string[] | undefined {
  // Inside a git hook, variables such as GIT_DIR would point it at another repository.
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('GIT_')))
  const options = { env, encoding: 'utf8', timeout: GIT_TIMEOUT_MS, windowsHide: true } as const
  const { status, stdout } = spawnSync('git', ['-C', root, ...args], options)
  return status === 0 ? stdout.split(/\r?\n/).filter(Boolean) : undefined
}

function remoteOf(root: string): string | undefined {
  const remotes = git(root, 'config', '--local', '--get-regexp', String.raw`^remote\..*\.url$`) ?? []
  const line = remotes.find((remote) => remote.startsWith('remote.origin.url ')) ?? remotes[0]
  return line && remoteKey(line.slice(line.indexOf(' ') + 1), root)
}

function readIdentity(root: string): Identity | undefined {
  const folder = { folderId: folderIdOf(root), stamp: identityStampOf(root) }
  if (!existsSync(join(gitFolderOf(root), 'HEAD'))) return folder
  const headOf = (...limits: string[]) =>
    git(root, 'rev-list', '-1', '--ignore-missing', 'HEAD', ...limits, '--')
  const heads = headOf()
  if (!heads) return undefined
  const reflog = join(gitFolderOf(root), 'logs', 'HEAD')
  return {
    ...folder,
    remote: remoteOf(root),
    head: heads[0],
    hasUnpublishedWork: Boolean(headOf('--not', '--remotes')?.length),
    reflogStart: existsSync(reflog) ? hash(readFileSync(reflog, 'utf8').split('\n', 1).join()) : undefined,
  }
}

/** Asks git each thing once. A repository is asked about all the `knownHeads` together, in one process. */
export function createInspector(knownHeads: readonly string[]): Inspector {
  const identities = new Map<string, Identity | undefined>()
  const commits = new Map<string, boolean>()
  return {
    identityOf(root) {
      if (!identities.has(root)) identities.set(root, readIdentity(root))
      return identities.get(root)
    },
    hasCommit(root, commit) {
      if (!commits.has(`${root} ${commit}`)) {
        const wanted = [commit, ...knownHeads].filter((id) => /^[\da-f]+$/.test(id))
        // With `--missing`, a partial clone does not go and fetch what it lacks.
        const found = git(
          root,
          'rev-list',
          '--no-walk',
          '--missing=allow-any',
          '--ignore-missing',
          ...wanted,
          '--',
        )
        for (const id of wanted) commits.set(`${root} ${id}`, found?.includes(id) ?? false)
      }
      return commits.get(`${root} ${commit}`) ?? false
    },
  }
}
