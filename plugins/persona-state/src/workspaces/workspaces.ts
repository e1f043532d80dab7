import { homedir } from 'node:os'
import { sep } from 'node:path'
import type { Layer, Surroundings } from '../contract/index.ts'
import { within } from '../runtime/deadline.ts'
import { SERVICE_NAME } from '../runtime/failures.ts'
import { isFolder, isWithin, projectRootOf, realFolder, repositoryAt } from './folders.ts'
import { createInspector, folderIdOf } from './identity.ts'
import { createLayerMoves } from './layer-moves.ts'
import { linking, type Move, type Plan, type Project, recognising, unlinking } from './recognition.ts'
import { createRespelling } from './spelling.ts'
import { openWorkspacesFile, planFrom, withPlan } from './workspaces-file.ts'

/** How long a message or a command waits for the layers to make a move. A layer that hangs must not stop the work. */
const WAIT_MS = 5000

/** The off and confidential marks, which the switches keep. */
export interface Marks {
  /** The folders that the user has marked. */
  markedFolders(): readonly string[]
  isMarked(folder: string): boolean
  copyMarks(move: Move): Promise<void>
  dropMarks(folder: string): Promise<void>
}

interface Dependencies {
  readonly surroundings: Surroundings
  readonly marks: Marks
  layers(): readonly Layer[]
  /** The workspaces in which she has talked, including those of version 0.1.0, which recorded only the path. */
  talkedIn(): readonly string[]
  /** While she is off altogether, no folder is looked at and nothing is recorded. */
  isOff(): boolean
}

/** A folder on disk, and the root of the repository that it lies in. */
export interface Location {
  readonly cwd: string
  readonly root: string
}

/** The projects that she knows, whatever has happened to their folders. */
export function createWorkspaces({ surroundings, marks, layers, talkedIn, isOff }: Dependencies) {
  const file = openWorkspacesFile(surroundings)
  const { layersBehind, tellLayers } = createLayerMoves(surroundings, file, layers)
  /** By root, what was decided but is not on disk yet. The very first request must already obey it. */
  const unsaved = new Map<string, Plan>()
  const nesting = new Map<string, boolean>()
  let work: Promise<unknown> = Promise.resolve()

  const projectAt = (root: string) =>
    (unsaved.get(root) ?? file.read()).projects.find(({ path }) => path === root)
  const knownPaths = () => [...new Set([...talkedIn(), ...marks.markedFolders()])]
  const respell = createRespelling(() => [...file.read().projects.map(({ path }) => path), ...knownPaths()])

  function inOrder(next: () => Promise<unknown>): Promise<unknown> {
    const result = work.then(next)
    work = result.catch(() => {})
    return result
  }

  /** The marks go first and the old ones last, so that a crash at any point leaves nothing unmarked. */
  async function carryOut(decide: (plan: Plan) => Plan): Promise<void> {
    const { moves, copiedMarks } = decide(planFrom(file.read()))
    for (const move of [...moves, ...copiedMarks]) await marks.copyMarks(move)
    // It is decided afresh under the lock, since another process may have recorded the same thing meanwhile.
    await file.update((stored) => withPlan(stored, decide(planFrom(stored))))
    await tellLayers()
    for (const { from } of moves) {
      // A nested repository that has not been found yet still needs the mark that covered it.
      const isNeeded = isFolder(from) || file.read().projects.some(({ path }) => isWithin(from, path))
      if (!isNeeded) await marks.dropMarks(from)
    }
  }

  /**
   * Looks at these roots, and at the known folders that have no identity yet. It decides at once, and runs git
   * only for a folder that is new or has changed. The files and the layers follow in the background.
   */
  function recognise(...roots: string[]): void {
    if (isOff()) return
    nesting.clear()
    const current = planFrom(file.read())
    const inspector = createInspector(current.projects.flatMap(({ head }) => head ?? []))
    const unidentified = knownPaths().filter((path) => !projectAt(path))
    const decide = (start: Plan) =>
      [...new Set([...unidentified, ...roots])].reduce(
        (plan, root) => recognising(plan, root, inspector, !unidentified.includes(root)),
        start,
      )
    const plan = decide(current)
    if (plan === current) return
    for (const root of roots) unsaved.set(root, plan)
    const saved = inOrder(async () => {
      await carryOut(decide)
      for (const root of roots) if (unsaved.get(root) === plan) unsaved.delete(root)
    })
    surroundings.defer(SERVICE_NAME, saved)
  }

  function workspaceOf({ root }: Location): string {
    const project = projectAt(root)
    if (project || isFolder(root)) return project?.linkedTo ?? root
    // A session may be older than the move of its folder.
    const latest = file.read().moves.reduce((path, { from, to }) => (isWithin(from, path) ? to : path), root)
    return projectAt(latest)?.linkedTo ?? latest
  }

  /** The folders whose marks apply at a location. */
  function foldersOf(location: Location): string[] {
    const { moves = [], copiedMarks = [] } = unsaved.get(location.root) ?? {}
    const sources = [...moves, ...copiedMarks].flatMap(({ from, to }) => (to === location.root ? from : []))
    return [...new Set([workspaceOf(location), location.root, location.cwd, ...sources])]
  }

  /** See `PersonaState.appliesIn`. The home folder holds every project, and is none itself. */
  function appliesIn(workspace: string, here: string): boolean {
    if (workspace === here) return true
    if (!here.startsWith(workspace + sep) || workspace === homedir()) return false
    const key = `${workspace}\n${here}`
    // A repository's own subfolders are never workspaces, so a workspace inside one is a nested repository.
    const isRepository = (path: string) => repositoryAt(path) || projectAt(path)?.head
    if (!nesting.has(key)) nesting.set(key, !isRepository(workspace) && !isRepository(here))
    return nesting.get(key) === true
  }

  return {
    locate: (folder: string): Location => ({
      cwd: respell(realFolder(folder)),
      root: respell(projectRootOf(folder)),
    }),
    recognise,
    workspaceOf,
    foldersOf,
    appliesIn,

    /** For the middle of a turn, where a known folder must cost no git process. */
    recogniseIfNew(root: string): void {
      const project = projectAt(root)
      if (!project || project.folderId !== folderIdOf(root)) recognise(root)
    },

    /** The workspace, and the known ones in which its memories apply. */
    coveredBy: (workspace: string) => [
      workspace,
      ...file.read().projects.flatMap(({ path }) => (appliesIn(workspace, path) ? path : [])),
    ],

    /** Resolves once what was recognised is on disk, and every layer that is on has made every move. */
    catchUp: () =>
      within(WAIT_MS, inOrder(tellLayers)).catch((error) => surroundings.report(SERVICE_NAME, error)),

    /** Without a move, a first message need not wait for a new folder's record to reach the disk. */
    hasMovesToMake: () =>
      layersBehind().size > 0 || [...unsaved.values()].some(({ moves }) => moves.length > 0),

    /** Every workspace, with the other folders that share it. */
    list(): { path: string; linked: string[] }[] {
      const { projects } = file.read()
      const followers = Map.groupBy(projects, ({ linkedTo }) => linkedTo)
      const paths = new Set([...projects.map(({ path }) => path), ...knownPaths()])
      return [...paths]
        .filter((path) => !projectAt(path)?.linkedTo)
        .sort()
        .map((path) => ({ path, linked: followers.get(path)?.map((follower) => follower.path) ?? [] }))
    },

    link: (here: string, other: string) => inOrder(() => carryOut((plan) => linking(plan, here, other))),

    unlink: (root: string) =>
      inOrder(() =>
        carryOut((plan) => {
          const project = plan.projects.find(({ path }) => path === root)
          return project ? unlinking(plan, project) : plan
        }),
      ),

    /** The records without which a marked project would lose its mark when its folder moves. */
    markedProjects: () =>
      file
        .read()
        .projects.filter(({ path, linkedTo }) => marks.isMarked(path) || marks.isMarked(linkedTo ?? path)),

    /** Puts records back after the file was erased or replaced, unless it already knows their folders. */
    async keep(kept: readonly Project[]): Promise<void> {
      unsaved.clear()
      const isMissing = ({ path, folderId }: Project) =>
        !file
          .read()
          .projects.some((other) => other.path === path || (folderId && other.folderId === folderId))
      const missing = kept.filter(isMissing)
      if (missing.length > 0)
        await file.update((stored) => ({ ...stored, projects: [...stored.projects, ...missing] }))
    },

    /** Forgets an erased workspace's folders, unless it is marked. */
    async forget(workspace: string): Promise<void> {
      const isErased = (path: string) => appliesIn(workspace, path) && !marks.isMarked(path)
      await file.update((stored) => ({
        ...stored,
        projects: stored.projects.filter(({ path, linkedTo }) => !isErased(linkedTo ?? path)),
        moves: stored.moves.filter(({ to }) => !isErased(to)),
      }))
    },
  }
}

export type Workspaces = ReturnType<typeof createWorkspaces>
