import * as v from 'valibot'
import { isFolder } from './folders.ts'
import { folderIdOf, Identity, type Inspector, identityStampOf, remoteKey } from './identity.ts'

// Decides which project a folder is: one that was moved there, a second clone, or a new one. It changes nothing.

export const Project = v.object({
  path: v.string(),
  ...Identity.entries,
  /** The workspace whose memories this folder shares. */
  linkedTo: v.optional(v.string()),
  /** The user made the link, so a change of remote does not end it. */
  linkedByUser: v.optional(v.boolean()),
})
export type Project = v.InferOutput<typeof Project>

export interface Move {
  readonly from: string
  readonly to: string
}

/** The projects as they should be recorded, and what has to happen on the way there. */
export interface Plan {
  readonly projects: readonly Project[]
  /** All that is kept for `from` goes to `to`, in this order. */
  readonly moves: readonly Move[]
  /** Only the off and confidential marks are copied. */
  readonly copiedMarks: readonly Move[]
}

/** A `copy` has the folder's own history, as after `cp -r` or a move to another disk. `related` is less sure. */
type Relation = 'clone' | 'copy' | 'related' | undefined

function relationOf(known: Project, seen: Project, inspector: Inspector): Relation {
  const holdsHeadOf = (holder: Project, { head }: Project) =>
    head !== undefined && inspector.hasCommit(holder.path, head)
  const isAhead = () => holdsHeadOf(seen, known)
  const isBehind = () => known.path !== seen.path && holdsHeadOf(known, seen)
  const isCloneOf = ({ remote }: Project, other: Project) =>
    remote !== undefined && (remote === other.remote || remote === remoteKey(other.path))

  if (isCloneOf(seen, known) || isCloneOf(known, seen)) {
    // Two projects that were cloned from one template, and never given remotes of their own, look like this.
    const haveDiverged = known.hasUnpublishedWork && seen.hasUnpublishedWork && !isAhead() && !isBehind()
    return haveDiverged ? 'related' : 'clone'
  }
  if (known.remote && seen.remote) return undefined
  const sameReflog = known.reflogStart === seen.reflogStart
  if (isAhead()) return sameReflog ? 'copy' : 'related'
  return sameReflog && isBehind() ? 'related' : undefined
}

const isSameProject = (relation: Relation) => relation === 'clone' || relation === 'copy'
const hasHistory = ({ head, remote }: Project) => head !== undefined || remote !== undefined

/** Whether the folder at a recorded path is still that project. In doubt it is, since the path says so. */
function isStillThere(known: Project, inspector: Inspector): boolean {
  if (!isFolder(known.path)) return false
  if (known.stamp === identityStampOf(known.path)) return true
  const identity = inspector.identityOf(known.path)
  if (!identity) return true
  const seen = { path: known.path, ...identity }
  const hasOtherRemote = known.remote && seen.remote && known.remote !== seen.remote
  if (known.folderId && known.folderId === seen.folderId)
    return !hasOtherRemote || !known.head || inspector.hasCommit(known.path, known.head)
  if (hasHistory(known)) return isSameProject(relationOf(known, seen, inspector))
  return !hasHistory(seen) || !known.folderId || !seen.folderId
}

/** The record with what is in its folder now. The folder must still be that project. */
function refreshed(known: Project, inspector: Inspector): Project {
  const stamp = identityStampOf(known.path)
  if (known.stamp === stamp) return known
  const { path, linkedTo, linkedByUser } = known
  return { ...(inspector.identityOf(path) ?? { ...known, stamp }), path, linkedTo, linkedByUser }
}

/** The record comes last, so that the longest unseen are the first to go when the list is full. */
const recording = (plan: Plan, project: Project): Plan => ({
  ...plan,
  projects: [...plan.projects.filter(({ path }) => path !== project.path), project],
})

/** Moves all that is kept for a workspace, and has the folders that were linked to it follow. */
function moving(plan: Plan, { from, to }: Move): Plan {
  const projects = plan.projects
    .filter(({ path }) => path !== from)
    .map((project) => {
      if (project.linkedTo !== from) return project
      return project.path === to ? unlinked(project) : { ...project, linkedTo: to }
    })
  return { ...plan, projects, moves: [...plan.moves, { from, to }] }
}

const unlinked = ({ linkedTo: _to, linkedByUser: _by, ...project }: Project): Project => project

/** The folder becomes a workspace of its own, which starts with no memories but with the marks. */
export function unlinking(plan: Plan, project: Project): Plan {
  const copied = project.linkedTo ? [{ from: project.linkedTo, to: project.path }] : []
  return { ...recording(plan, unlinked(project)), copiedMarks: [...plan.copiedMarks, ...copied] }
}

/** The user says that two workspaces are one project. What is kept ends up at a folder that exists. */
export function linking(plan: Plan, here: string, other: string): Plan {
  if (!isFolder(other)) return moving(plan, { from: other, to: here })
  const own = plan.projects.find(({ path }) => path === here) ?? { path: here, stamp: '' }
  return recording(moving(plan, { from: here, to: other }), { ...own, linkedTo: other, linkedByUser: true })
}

/** Another project has taken the path. The earlier one waits under a made-up name until its folder is found. */
function settingAside(plan: Plan, earlier: Project): Plan {
  for (let count = 1; ; count++) {
    const path = `${earlier.path} (earlier project${count > 1 ? ` ${count}` : ''})`
    if (!plan.projects.some((project) => project.path === path))
      return recording(moving(plan, { from: earlier.path, to: path }), { ...earlier, path })
  }
}

function seeingAgain(plan: Plan, known: Project, inspector: Inspector): Plan {
  const seen = refreshed(known, inspector)
  const updated = seen === known ? plan : recording(plan, seen)
  const main = plan.projects.find(({ path }) => path === seen.linkedTo)
  if (!main) return updated
  if (!isStillThere(main, inspector)) {
    // The two change places, so that the workspace is a folder that exists.
    const follower = { ...main, linkedTo: seen.path, linkedByUser: seen.linkedByUser }
    return recording(moving(updated, { from: main.path, to: seen.path }), follower)
  }
  const mayHaveLeft = !seen.linkedByUser && seen.remote !== known.remote
  const hasLeft = mayHaveLeft && relationOf(refreshed(main, inspector), seen, inspector) !== 'clone'
  return hasLeft ? unlinking(updated, seen) : updated
}

function seeingFirst(plan: Plan, root: string, inspector: Inspector, mayLink: boolean): Plan {
  const identity = inspector.identityOf(root) ?? { folderId: folderIdOf(root), stamp: identityStampOf(root) }
  const seen = { path: root, ...identity }
  const isSameFolder = ({ folderId }: Project) => folderId !== undefined && folderId === seen.folderId
  // The same folder comes first, and then the most recently seen.
  const relatives = plan.projects
    .toReversed()
    .sort((a, b) => +isSameFolder(b) - +isSameFolder(a))
    .filter((known) => isSameFolder(known) || relationOf(known, seen, inspector))
    .map((known) => {
      const isGone = !isStillThere(known, inspector)
      const current = isGone ? known : refreshed(known, inspector)
      return { known, isGone, relation: isSameFolder(known) ? 'clone' : relationOf(current, seen, inspector) }
    })

  const renamed = relatives.find(({ known, isGone }) => isGone && isSameFolder(known))
  const original = relatives.find(({ isGone, relation }) => !isGone && relation === 'clone')?.known
  const replaced = relatives.find(({ isGone, relation }) => isGone && isSameProject(relation))
  const earlier = (renamed ?? (original ? undefined : replaced))?.known
  if (earlier) {
    const { path, linkedTo, linkedByUser } = earlier
    return recording(moving(plan, { from: path, to: root }), { ...seen, linkedTo, linkedByUser })
  }

  const linkedTo = mayLink ? (original?.linkedTo ?? original?.path) : undefined
  // A linked folder follows its workspace's marks as they change, so it needs no copy of them.
  const copied = relatives
    .filter(({ known, relation }) => relation && known.path !== linkedTo)
    .map(({ known }) => ({ from: known.path, to: root }))
  return { ...recording(plan, { ...seen, linkedTo }), copiedMarks: [...plan.copiedMarks, ...copied] }
}

/** Adds what follows from looking at a folder. Without `mayLink`, a second clone keeps its own memories. */
export function recognising(plan: Plan, root: string, inspector: Inspector, mayLink: boolean): Plan {
  if (!isFolder(root)) return plan
  const known = plan.projects.find(({ path }) => path === root)
  if (known && isStillThere(known, inspector)) return seeingAgain(plan, known, inspector)
  return seeingFirst(known ? settingAside(plan, known) : plan, root, inspector, mayLink)
}
