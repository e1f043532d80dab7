import * as v from 'valibot'
import type { Conversation, Erasure, Perception, Surroundings } from '../contract/index.ts'
import { SERVICE_NAME } from '../runtime/failures.ts'
import { isWithin } from '../switches/workspace.ts'

const HOUR = 3_600_000
const CRISIS_LASTS_MS = HOUR
const DISTRESS_LASTS_MS = 2 * HOUR
const KEPT_WORKSPACES = 200

const Stored = v.object({
  lastTalkAt: v.optional(v.number()),
  distressAt: v.optional(v.number()),
  crisisAt: v.optional(v.number()),
  /** The latest that a browser gave. */
  timeZone: v.optional(v.string()),
  workspaces: v.optional(v.array(v.string()), []),
})
type Stored = v.InferOutput<typeof Stored>

/** What all tabs share about the user: when they last wrote, from which time zone, and whether they are in distress. */
export function createPresence(surroundings: Surroundings) {
  const file = surroundings.document<Stored>('presence.json', {
    version: 1,
    schema: Stored,
    initial: { workspaces: [] },
  })
  /** Known here but not yet on disk, which no turn waits for. */
  let unsaved: Partial<Stored> = {}
  const read = () => ({ ...file.read(), ...unsaved })

  async function save(session: Conversation): Promise<void> {
    const saving = unsaved
    await file.update((stored) => {
      const workspaces = new Set(stored.workspaces)
      if (!session.confidential) workspaces.add(session.workspace)
      return { ...stored, ...saving, workspaces: [...workspaces].slice(-KEPT_WORKSPACES) }
    })
    if (unsaved === saving) unsaved = {}
  }

  return {
    read,
    save,
    distress(): Perception['distress'] {
      const { crisisAt, distressAt } = read()
      // The distance counts either way, so that a clock set back cannot make it last for ever.
      const lasts = (at: number | undefined, ms: number) =>
        at !== undefined && Math.abs(surroundings.now() - at) < ms
      if (lasts(crisisAt, CRISIS_LASTS_MS)) return 'crisis'
      return lasts(distressAt, DISTRESS_LASTS_MS) ? 'low' : 'none'
    },
    hear(session: Conversation, distress: Perception['distress'], timeZone: string | undefined): void {
      const now = surroundings.now()
      unsaved = {
        ...unsaved,
        lastTalkAt: now,
        ...(timeZone && { timeZone }),
        ...(distress !== 'none' && { distressAt: now }),
        ...(distress === 'crisis' && { crisisAt: now }),
      }
      // Other processes must know of this before the turn ends.
      if (distress !== 'none') surroundings.defer(SERVICE_NAME, save(session))
    },
    async erase(erasure: Erasure): Promise<void> {
      if (erasure.kind === 'everything') unsaved = {}
      if (erasure.kind !== 'workspace') return
      await file.update((stored) => ({
        ...stored,
        workspaces: stored.workspaces.filter((workspace) => !isWithin(erasure.workspace, workspace)),
      }))
    },
  }
}

export type Presence = ReturnType<typeof createPresence>
