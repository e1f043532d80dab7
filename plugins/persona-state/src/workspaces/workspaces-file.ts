import * as v from 'valibot'
import type { Surroundings } from '../contract/index.ts'
import { type Plan, Project } from './recognition.ts'

export const WORKSPACES_FILE = 'workspaces.json'

/** Far more than one person has, so that only scripts in throwaway folders reach them. */
const KEPT_PROJECTS = 500
const KEPT_MOVES = 500

const Stored = v.object({
  projects: v.optional(v.array(Project), []),
  /** Kept, so that a layer that was off hears of them later, and an old session finds its project. */
  moves: v.optional(v.array(v.object({ number: v.number(), from: v.string(), to: v.string() })), []),
  moveCount: v.optional(v.number(), 0),
  /** By layer, the number of the last move that it has made. */
  movesMade: v.optional(v.record(v.string(), v.number()), {}),
})
type Stored = v.InferOutput<typeof Stored>

export const WORKSPACES_FORMAT = { version: 1, schema: Stored, initial: v.parse(Stored, {}) }

export const openWorkspacesFile = (surroundings: Surroundings) =>
  surroundings.document(WORKSPACES_FILE, WORKSPACES_FORMAT)

export type WorkspacesFile = ReturnType<typeof openWorkspacesFile>

export const planFrom = ({ projects }: Stored): Plan => ({ projects, moves: [], copiedMarks: [] })

/** The file with a plan's projects and moves. It is the same object if the plan changes nothing. */
export function withPlan(stored: Stored, { projects, moves }: Plan): Stored {
  if (projects === stored.projects) return stored
  const numbered = moves.map((move, index) => ({ number: stored.moveCount + index + 1, ...move }))
  return {
    ...stored,
    projects: projects.slice(-KEPT_PROJECTS),
    moves: [...stored.moves, ...numbered].slice(-KEPT_MOVES),
    moveCount: stored.moveCount + numbered.length,
  }
}
