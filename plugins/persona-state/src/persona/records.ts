import * as v from 'valibot'
import type { Surroundings } from '../contract/index.ts'

const MB = 1024 * 1024

const Entry = v.object({
  id: v.number(),
  at: v.number(),
  source: v.picklist(['page', 'command', 'tool', 'learning', 'import', 'hand']),
  kind: v.picklist(['edit', 'undo', 'reset', 'restore']),
  undoes: v.optional(v.number()),
  changes: v.array(
    v.object({ key: v.string(), before: v.optional(v.unknown()), after: v.optional(v.unknown()) }),
  ),
  /** The text before and the revision after. While the file is still at that revision, undo is exact. */
  previous: v.optional(v.string()),
  revision: v.string(),
})
export type Entry = v.InferOutput<typeof Entry>

/** What is kept about persona.yaml, in the folder `persona/`. */
export function openRecords(surroundings: Surroundings) {
  return {
    /** The fallback for an invalid file, and what a hand edit is compared with. */
    lastGood: surroundings.document('persona/last-good.json', {
      version: 1,
      schema: v.object({ text: v.string() }),
      initial: { text: '' },
    }),
    history: surroundings.log('persona/history.jsonl', { version: 1, schema: Entry, maxBytes: 4 * MB }),
    snapshots: surroundings.document('persona/snapshots.json', {
      version: 1,
      schema: v.object({
        snapshots: v.array(v.object({ name: v.string(), at: v.number(), text: v.string() })),
      }),
      initial: { snapshots: [] },
      maxBytes: 8 * MB,
    }),
  }
}
export type Records = ReturnType<typeof openRecords>
