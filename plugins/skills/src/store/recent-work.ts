// Which turns of a workspace used tools lately, and how the last study ended. It holds no command or message.
import { join } from 'node:path'

import * as v from 'valibot'
import type { Library } from './library.ts'

/** Several weeks of steady work, so that a weekly routine is seen three times. */
const TURNS_KEPT = 400

const Work = v.object({
  session: v.string(),
  turn: v.number(),
  at: v.number(),
  timeZone: v.string(),
  /** It was private: discreet mode was on, or someone else may have been typing. */
  hold: v.boolean(),
  route: v.optional(v.object({ provider: v.string(), model: v.string() })),
  /** Where its commands ran, if not at the root of the project. */
  subfolder: v.optional(v.string()),
  fingerprints: v.array(v.string()),
  /** A model has read it, or it followed a skill, so its steps are no news. */
  studied: v.boolean(),
})
export type Work = v.InferOutput<typeof Work>

const LastStudy = v.object({
  at: v.number(),
  outcome: v.picklist(['proposed', 'nothing', 'refused']),
  reason: v.string(),
})
export type LastStudy = v.InferOutput<typeof LastStudy>

const Stored = v.object({ work: v.array(Work), lastStudy: v.optional(LastStudy) })
type Stored = v.InferOutput<typeof Stored>

export function openRecentWork(library: Library, workspace: string) {
  const path = join(library.folderOf(workspace), 'recent-work.json')
  const file = library.documentAt<Stored>(path, { version: 1, schema: Stored, initial: { work: [] } })

  async function update(change: (stored: Stored) => Stored): Promise<void> {
    await library.createScope(workspace)
    await file.update(change)
  }

  return {
    read: () => file.read(),
    add: (added: readonly Work[]) =>
      update((stored) => ({ ...stored, work: [...stored.work, ...added].slice(-TURNS_KEPT) })),
    noteStudy: (lastStudy: LastStudy) => update((stored) => ({ ...stored, lastStudy })),
    /** The reason of the last study goes too, since it may speak of any turn. */
    async forget(isForgotten: (work: Work) => boolean): Promise<void> {
      const stored = file.read()
      if (stored.lastStudy || stored.work.some(isForgotten))
        await update(({ work }) => ({ work: work.filter((each) => !isForgotten(each)) }))
    },
  }
}
