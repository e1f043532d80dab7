import { join } from 'node:path'
import { openDocument } from '@persona-core/store'
import * as v from 'valibot'
import type { Status, Surroundings, SwitchState } from '../contract/index.ts'
import { isWithin } from './workspace.ts'

const KEPT_SESSIONS = 5000

const Stored = v.object({
  offEverywhere: v.optional(v.boolean(), false),
  offWorkspaces: v.optional(v.array(v.string()), []),
  /** `false` lets a fork of an off session be on. */
  offSessions: v.optional(v.record(v.string(), v.boolean()), {}),
  confidentialWorkspaces: v.optional(v.array(v.string()), []),
  learningPaused: v.optional(v.boolean()),
  discreet: v.optional(v.nullable(v.object({ from: v.number(), until: v.nullable(v.number()) })), null),
})
type Stored = v.InferOutput<typeof Stored>

export type Scope = 'session' | 'workspace' | 'everywhere'

export interface Place {
  /** The session, then the sessions that it came from. */
  readonly lineage: readonly string[]
  /** Its folder and its workspace, which differ in a git worktree. */
  readonly folders: readonly string[]
}

const covers = (marked: string, folders: readonly string[]) =>
  folders.some((folder) => isWithin(marked, folder))

/** Marking adds the folder. Unmarking lifts every mark that covers it, or it would seem to do nothing. */
function mark(marks: readonly string[], folder: string, on: boolean): string[] {
  return on ? [...new Set([...marks, folder])] : marks.filter((marked) => !isWithin(marked, folder))
}

/** What the user switches from day to day: off, discreet and confidential. Shared by all tabs and processes. */
export function createSwitches(surroundings: Surroundings, offByEnvironment: boolean) {
  const file = surroundings.document('switches.json', {
    version: 1,
    schema: Stored,
    initial: v.parse(Stored, {}),
  })
  // Version 0.1.0 kept the pause in the memory layer's file, which counts until the switch is first used.
  const memoryPause = openDocument(join(surroundings.dataDir, 'memory', 'learning.json'), {
    version: 1,
    schema: v.object({ paused: v.optional(v.boolean()) }),
    initial: {},
  }).read
  const listeners: (() => void)[] = []

  async function change(part: (stored: Stored) => Partial<Stored>): Promise<void> {
    await file.update((stored) => ({ ...stored, ...part(stored) }))
    for (const listener of listeners) listener()
  }

  function discreet(): Stored['discreet'] {
    const { discreet } = file.read()
    if (!discreet || discreet.until === null) return discreet
    // The distance counts either way, so that a clock set back does not revive what has ended.
    return Math.abs(surroundings.now() - discreet.from) < discreet.until - discreet.from ? discreet : null
  }

  return {
    /** Hears of each change that this process makes. */
    onChange: (listener: () => void) => void listeners.push(listener),
    isLearningPaused: () => file.read().learningPaused ?? memoryPause().paused === true,
    isDiscreet: () => discreet() !== null,
    isConfidential: (folders: readonly string[]) =>
      file.read().confidentialWorkspaces.some((marked) => covers(marked, folders)),
    /** While the file cannot be read, nobody knows where she was told not to learn. */
    isUncertain: () => file.problem() !== undefined,

    whyOff({ lineage, folders }: Place = { lineage: [], folders: [] }): Status['off'] {
      if (offByEnvironment) return 'environment'
      const { offEverywhere, offWorkspaces, offSessions } = file.read()
      if (offEverywhere) return 'everywhere'
      if (offWorkspaces.some((marked) => covers(marked, folders))) return 'workspace'
      return lineage.map((id) => offSessions[id]).find((off) => off !== undefined) ? 'session' : null
    },

    state(): SwitchState {
      const { offEverywhere, offWorkspaces, confidentialWorkspaces } = file.read()
      return { offEverywhere, offWorkspaces, confidentialWorkspaces, discreet: discreet() }
    },

    setLearningPaused: (paused: boolean) => change(() => ({ learningPaused: paused })),
    setOffEverywhere: (off: boolean) => change(() => ({ offEverywhere: off })),
    setOffWorkspace: (workspace: string, off: boolean) =>
      change(({ offWorkspaces }) => ({ offWorkspaces: mark(offWorkspaces, workspace, off) })),
    setOffSession: (id: string, off: boolean) =>
      change(({ offSessions }) => ({
        offSessions: Object.fromEntries([...Object.entries(offSessions), [id, off]].slice(-KEPT_SESSIONS)),
      })),
    setConfidential: (workspace: string, on: boolean) =>
      change((stored) => ({ confidentialWorkspaces: mark(stored.confidentialWorkspaces, workspace, on) })),
    setDiscreet(on: boolean, minutes?: number) {
      const from = surroundings.now()
      return change(() => ({
        discreet: on ? { from, until: minutes ? from + minutes * 60_000 : null } : null,
      }))
    },
  }
}

export type Switches = ReturnType<typeof createSwitches>
