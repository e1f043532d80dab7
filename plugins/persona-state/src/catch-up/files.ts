// What a catch-up keeps on disk: references to turns, and never their text.
import * as v from 'valibot'
import { RouteSchema } from '../background/config.ts'
import type { Surroundings } from '../contract/index.ts'

/** Room for some 100,000 turns, which is years of daily work. */
const MAX_BYTES = 48 * 1024 * 1024

const PlannedTurn = v.object({
  session: v.string(),
  turn: v.number(),
  at: v.number(),
  timeZone: v.string(),
  /** A hash of its first message's id, which is the same in a fork's copy. */
  fingerprint: v.string(),
  /** The sessions from which its own was forked, nearest first. */
  ancestors: v.array(v.string()),
})
export type PlannedTurn = v.InferOutput<typeof PlannedTurn>

/** The turns of one model call. */
const Batch = v.object({
  /** Where their sessions worked, the latest first. Workspace and marks are looked up when the call is due. */
  folders: v.array(v.string()),
  route: RouteSchema,
  /** The conversation's own model is gone, and `route` stands in for it. */
  isStandIn: v.boolean(),
  turns: v.array(PlannedTurn),
})
export type Batch = v.InferOutput<typeof Batch>

const Run = v.object({
  id: v.string(),
  state: v.picklist(['running', 'stopped', 'finished']),
  /** The index of the batch that is to be read next. */
  next: v.number(),
  turns: v.number(),
  turnsRead: v.number(),
  /** The batches that were passed over, since the model kept failing on them. */
  refusedBatches: v.number(),
})
export type Run = v.InferOutput<typeof Run>

const Progress = v.object({
  /** The fingerprints of all turns that any run has read. */
  read: v.array(v.string()),
  run: v.optional(Run),
})

/** The plan is large and is written once, so the progress, which changes after every call, has a file of its own. */
export function openCatchUpFiles(surroundings: Surroundings) {
  return {
    plan: surroundings.document<{ batches: Batch[] }>('catch-up/plan.json', {
      version: 1,
      schema: v.object({ batches: v.array(Batch) }),
      initial: { batches: [] },
      maxBytes: MAX_BYTES,
    }),
    progress: surroundings.document<v.InferOutput<typeof Progress>>('catch-up/progress.json', {
      version: 1,
      schema: Progress,
      initial: { read: [] },
      maxBytes: MAX_BYTES,
    }),
  }
}
