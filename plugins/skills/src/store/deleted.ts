// Remembers which skills were deleted, without their names, so that another machine's backup cannot bring them back.
import { createHash } from 'node:crypto'
import * as v from 'valibot'
import type { Skill } from './skill.ts'

/** The versions of hundreds of skills, in a file of some 100 KB. */
const KEPT_IDS = 5000

export const DELETED_FILE = 'skills/_deleted.json'

const Deleted = v.object({ versions: v.array(v.string()) })
type Deleted = v.InferOutput<typeof Deleted>

export const DELETED_FORMAT = { version: 1, schema: Deleted, initial: { versions: [] } }

/** The same on every machine and in every scope. A skill that is learned again under that name has others. */
export const idOf = (name: string, dateOrText: number | string): string =>
  createHash('sha256').update(`${name}\n${dateOrText}`).digest('hex').slice(0, 12)

/** A skill that was written by hand has no dated version until it is used, so its text names it too. */
export const idsOf = ({ name, history }: Pick<Skill, 'name' | 'history'>): string[] =>
  history.versions.flatMap(({ at, author, text }) => [
    idOf(name, at),
    ...(author === 'user' ? [idOf(name, text)] : []),
  ])

export const withDeleted = ({ versions }: Deleted, ids: readonly string[]): Deleted => ({
  versions: [...new Set([...versions, ...ids])].slice(-KEPT_IDS),
})
