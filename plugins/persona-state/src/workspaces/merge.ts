// Finds, for each workspace in another machine's backup, the same project on this one.
import { win32 } from 'node:path'
import type { Merged, Merging } from '../contract/index.ts'
import { mergeMessages } from '../languages/merge-messages.ts'
import { isFolder } from './folders.ts'
import { createInspector, type Inspector, remoteKey } from './identity.ts'
import type { Move, Project } from './recognition.ts'
import { WORKSPACES_FILE, WORKSPACES_FORMAT } from './workspaces-file.ts'

/** Windows' rules read the paths of every system. */
const nameOf = ({ path }: Project) => win32.basename(path)
const workspaceOf = ({ path, linkedTo }: Project) => linkedTo ?? path
const haveOtherRemotes = (a: Project, b: Project) => Boolean(a.remote && b.remote && a.remote !== b.remote)
const afterMoves = (path: string, moves: readonly Move[]) =>
  moves.reduce((latest, { from, to }) => (from === latest ? to : latest), path)

/** For a project whose path belongs to another one here. */
const asideOf = (path: string) => `${path} (other machine)`

interface Machine {
  readonly projects: readonly Project[]
  readonly moves: readonly Move[]
}

/** Projects from one template may share a remote. A machine that keeps several of them apart shows that. */
const keepsSeveral = ({ projects }: Machine, remote: string | undefined) =>
  new Set(projects.filter((project) => project.remote === remote).map(workspaceOf)).size > 1

function findProject(theirs: Project, here: Machine, there: Machine, inspector: Inspector) {
  const candidates = here.projects.filter((ours) => !haveOtherRemotes(ours, theirs)).toReversed()
  const { path, remote, head, reflogStart } = theirs
  const isNamesake = (ours: Project) => nameOf(ours) === nameOf(theirs)
  const hasItsRemote = (ours: Project) => remote !== undefined && ours.remote === remote
  const isAmbiguous = keepsSeveral(here, remote) || keepsSeveral(there, remote)

  /** Each of these signs alone also holds for two projects from one template, so two are needed. */
  function sharesHistory(ours: Project): boolean {
    if (!head || !ours.head) return false
    const hasSameStart = reflogStart !== undefined && ours.reflogStart === reflogStart
    if (hasSameStart && isNamesake(ours)) return true
    return (hasSameStart || isNamesake(ours)) && (ours.head === head || inspector.hasCommit(ours.path, head))
  }

  // From the surest sign to the weakest.
  const signs: ((ours: Project) => boolean)[] = [
    (ours) => ours.path === asideOf(path),
    (ours) => ours.path === path && hasItsRemote(ours),
    (ours) => hasItsRemote(ours) && (!isAmbiguous || isNamesake(ours)),
    (ours) => ours.path === path,
    (ours) => ours.path === afterMoves(path, here.moves) || afterMoves(ours.path, there.moves) === path,
    (ours) => ours.remote === remoteKey(path) || remote === remoteKey(ours.path),
    sharesHistory,
  ]
  for (const sign of signs) {
    const found = candidates.find(sign)
    if (found) return found
  }
  return undefined
}

export function matchWorkspaces({ ours, theirs, encode }: Pick<Merging, 'ours' | 'theirs' | 'encode'>) {
  const here = ours.document(WORKSPACES_FILE, WORKSPACES_FORMAT)
  const there = theirs.document(WORKSPACES_FILE, WORKSPACES_FORMAT)
  const inspector = createInspector(there.projects.flatMap(({ head }) => head ?? []))
  const matches = new Map<string, string>()
  const arriving: Project[] = []

  /** Version 0.1.0 recorded no identity, so there is one only if this machine can see the folder. */
  const recordOf = (path: string): Project =>
    there.projects.find((project) => project.path === path) ?? {
      stamp: '',
      ...(isFolder(path) && inspector.identityOf(path)),
      path,
    }

  function match(path: string): string {
    const project = recordOf(path)
    const clones = there.projects.filter(({ linkedTo }) => linkedTo === path)
    const found = [project, ...clones].flatMap((folder) => findProject(folder, here, there, inspector) ?? [])
    if (found[0]) return workspaceOf(found[0])
    // It waits as a project whose folder is gone, which a clone takes over. An inode means nothing on this disk.
    const { remote, head, reflogStart } = project
    const waitsAt = here.projects.some((other) => other.path === path) ? asideOf(path) : path
    arriving.push({ path: waitsAt, remote, head, reflogStart, stamp: '' })
    return waitsAt
  }

  function workspaceHere(folder: string): string {
    // A layer that was off there may still use the path from before a move.
    const isKnown = there.projects.some(({ path }) => path === folder)
    const latest = isKnown ? folder : afterMoves(folder, there.moves)
    const path = there.projects.find((project) => project.path === latest)?.linkedTo ?? latest
    if (!matches.has(path)) matches.set(path, match(path))
    return matches.get(path) as string
  }

  return {
    workspaceHere,
    theirFolders: () => [...new Set([...there.projects.map(({ path }) => path), ...matches.keys()])],

    /** For after the layers have asked, since only a project that something is kept for is recorded. */
    merged(): Merged {
      const messages = mergeMessages()
      const projects = [...arriving, ...here.projects]
      const moved = [...matches].filter(([from, to]) => from !== to && to !== asideOf(from))
      const absent = arriving.filter(({ path }) => !isFolder(path))
      return {
        files: new Map(
          arriving.length > 0 ? [[WORKSPACES_FILE, encode(WORKSPACES_FORMAT, { ...here, projects })]] : [],
        ),
        notes: [
          ...moved.map(([from, to]) => messages.sameProject(from, to)),
          ...absent.map(({ path, remote }) =>
            (remote ? messages.waitsForClone : messages.waitsForLink)(path),
          ),
        ],
      }
    },
  }
}
