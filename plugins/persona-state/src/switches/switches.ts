import { join } from 'node:path'
import { decode, encode, openDocument } from '@persona-core/store'
import * as v from 'valibot'
import type { Status, Surroundings, SwitchState } from '../contract/index.ts'
import {
  copying,
  covers,
  type FolderMarks,
  marking,
  stricter,
  unmarking,
  withoutFolder,
} from './folder-marks.ts'

export const SWITCHES_FILE = 'switches.json'

/** Years of sessions, in a file that stays well under its size limit. */
const KEPT_SESSIONS = 5000

const Folders = v.pipe(v.array(v.string()), v.readonly())
const Stored = v.object({
  offEverywhere: v.optional(v.boolean(), false),
  offWorkspaces: v.optional(Folders, []),
  offExceptions: v.optional(Folders),
  /** `false` lets a fork of an off session be on. */
  offSessions: v.optional(v.record(v.string(), v.boolean()), {}),
  confidentialWorkspaces: v.optional(Folders, []),
  confidentialExceptions: v.optional(Folders),
  /** By session, the confidential workspace that it has worked in and left. */
  confidentialSessions: v.optional(v.record(v.string(), v.string())),
  learningPaused: v.optional(v.boolean()),
  discreet: v.optional(v.nullable(v.object({ from: v.number(), until: v.nullable(v.number()) })), null),
})
export type Stored = v.InferOutput<typeof Stored>
export const FORMAT = { version: 1, schema: Stored, initial: v.parse(Stored, {}) }

/** Version 0.1.0 kept the pause in the memory layer's file, which counts until the switch is first used. */
export const INHERITED_PAUSE = {
  path: 'memory/learning.json',
  version: 1,
  schema: v.object({ paused: v.optional(v.boolean()) }),
  initial: {} as { paused?: boolean },
}

export type Scope = 'session' | 'workspace' | 'everywhere'

export interface Place {
  /** The session, then the sessions that it came from. */
  readonly lineage: readonly string[]
  /** Its workspace and its folder, which differ in a git worktree or a second clone. A mark on any counts. */
  readonly folders: readonly string[]
}

export const MARKS = ['off', 'confidential'] as const
type MarkKind = (typeof MARKS)[number]

export const marksIn = (stored: Stored, kind: MarkKind): FolderMarks => ({
  marked: stored[`${kind}Workspaces`],
  exceptions: stored[`${kind}Exceptions`] ?? [],
})

export function withMarks(
  stored: Stored,
  kinds: readonly MarkKind[],
  change: (marks: FolderMarks, kind: MarkKind) => FolderMarks,
): Stored {
  const changed = { ...stored }
  for (const kind of kinds) {
    const { marked, exceptions } = change(marksIn(stored, kind), kind)
    changed[`${kind}Workspaces`] = marked
    changed[`${kind}Exceptions`] = exceptions.length > 0 ? exceptions : undefined
  }
  return changed
}

const withSession = <T>(sessions: Record<string, T> | undefined, id: string, value: T) =>
  Object.fromEntries([...Object.entries(sessions ?? {}), [id, value] as const].slice(-KEPT_SESSIONS))

/** What the user switches from day to day: off, discreet, confidential and learning. Shared by all processes. */
export function createSwitches(surroundings: Surroundings, offByEnvironment: boolean) {
  const file = surroundings.document(SWITCHES_FILE, FORMAT)
  const memoryFile = openDocument(join(surroundings.dataDir, INHERITED_PAUSE.path), INHERITED_PAUSE)
  const listeners: (() => void)[] = []

  function announceChange(): void {
    for (const listener of listeners) listener()
  }

  async function change(part: (stored: Stored) => Partial<Stored>): Promise<void> {
    await file.update((stored) => ({ ...stored, ...part(stored) }))
    announceChange()
  }

  const isCovered = (kind: MarkKind, folders: readonly string[]) =>
    folders.some((folder) => covers(marksIn(file.read(), kind), folder))
  const isOffInSession = (lineage: readonly string[]) =>
    lineage.map((id) => file.read().offSessions[id]).find((off) => off !== undefined) ?? false
  const isLearningPaused = () => file.read().learningPaused ?? memoryFile.read().paused === true
  const markedFolders = () => MARKS.flatMap((kind) => marksIn(file.read(), kind).marked)

  /** Writes nothing while no folder is marked. */
  async function changeMarks(edit: (marks: FolderMarks) => FolderMarks): Promise<void> {
    if (markedFolders().length > 0) await change((stored) => withMarks(stored, MARKS, edit))
  }

  function discreetIn({ discreet }: Stored): Stored['discreet'] {
    if (!discreet || discreet.until === null) return discreet
    // The distance counts either way, so that a clock set back does not revive what has ended.
    return Math.abs(surroundings.now() - discreet.from) < discreet.until - discreet.from ? discreet : null
  }

  function stricterOf(current: Stored, other: Stored): Stored {
    const endOf = (discreet: Stored['discreet']) => (discreet ? (discreet.until ?? Infinity) : 0)
    const [own, others] = [discreetIn(current), discreetIn(other)]
    const offSessions = Object.entries(current.offSessions).filter(([, off]) => off)
    return {
      ...withMarks(other, MARKS, (marks, kind) => stricter(marks, marksIn(current, kind))),
      offEverywhere: current.offEverywhere || other.offEverywhere,
      offSessions: { ...other.offSessions, ...Object.fromEntries(offSessions) },
      confidentialSessions: { ...other.confidentialSessions, ...current.confidentialSessions },
      learningPaused: current.learningPaused || other.learningPaused,
      discreet: endOf(own) >= endOf(others) ? own : others,
    }
  }

  return {
    /** Hears of each change that this process makes. */
    onChange: (listener: () => void) => void listeners.push(listener),
    announceChange,
    stricterOf,
    isDiscreet: () => discreetIn(file.read()) !== null,
    isLearningPaused,
    isOffInSession,
    isOffIn: (folders: readonly string[]) => isCovered('off', folders),
    isConfidential: (folders: readonly string[]) => isCovered('confidential', folders),
    /** While the file cannot be read, nobody knows where she was told not to learn. */
    isUncertain: () => file.problem() !== undefined,

    whyOff({ lineage, folders }: Place = { lineage: [], folders: [] }): Status['off'] {
      if (offByEnvironment) return 'environment'
      if (file.read().offEverywhere) return 'everywhere'
      if (isCovered('off', folders)) return 'workspace'
      return isOffInSession(lineage) ? 'session' : null
    },

    /** The lists hold the marked folders, and those of the `known` workspaces that a mark covers. */
    state(known: readonly string[]): SwitchState {
      const covered = (kind: MarkKind) =>
        [...new Set([...marksIn(file.read(), kind).marked, ...known])].filter((path) =>
          isCovered(kind, [path]),
        )
      return {
        offEverywhere: file.read().offEverywhere,
        offWorkspaces: covered('off'),
        confidentialWorkspaces: covered('confidential'),
        discreet: discreetIn(file.read()),
      }
    },

    setLearningPaused: (paused: boolean) => change(() => ({ learningPaused: paused })),
    setOffEverywhere: (off: boolean) => change(() => ({ offEverywhere: off })),
    setOffSession: (id: string, off: boolean) =>
      change(({ offSessions }) => ({ offSessions: withSession(offSessions, id, off) })),
    mark: (kind: MarkKind, workspace: string) =>
      change((stored) => withMarks(stored, [kind], (marks) => marking(marks, workspace))),
    unmark: (kind: MarkKind, folders: readonly string[]) =>
      change((stored) => withMarks(stored, [kind], (marks) => folders.reduce(unmarking, marks))),
    setDiscreet(on: boolean, minutes?: number) {
      const from = surroundings.now()
      return change(() => ({
        discreet: on ? { from, until: minutes ? from + minutes * 60_000 : null } : null,
      }))
    },

    confidentialWorkspaceLeftBy: (lineage: readonly string[]) =>
      lineage.map((id) => file.read().confidentialSessions?.[id]).find(Boolean),
    noteLeavingConfidential: (id: string, workspace: string) =>
      change((stored) => ({ confidentialSessions: withSession(stored.confidentialSessions, id, workspace) })),

    markedFolders,
    isMarked: (folder: string) => MARKS.some((kind) => isCovered(kind, [folder])),
    copyMarks: (move: { from: string; to: string }) => changeMarks((marks) => copying(marks, move)),
    dropMarks: (folder: string) => changeMarks((marks) => withoutFolder(marks, folder)),

    /** For before the memory layer's file is erased. */
    async storeInheritedPause(): Promise<void> {
      if (isLearningPaused() && !file.problem()) await change(() => ({ learningPaused: true }))
    },

    /**
     * The text of this file with whichever is stricter of each switch, as it is now and as a backup has it.
     * Nothing if the backup's own file will do.
     */
    stricterText(backupText: string | undefined): string | undefined {
      const current = { ...file.read(), learningPaused: isLearningPaused() || undefined }
      if (encode(FORMAT, current) === encode(FORMAT, FORMAT.initial)) return undefined
      const backup = backupText === undefined ? FORMAT.initial : decode(FORMAT, backupText.trim())
      return `${encode(FORMAT, stricterOf(current, backup), 2)}\n`
    },
  }
}

export type Switches = ReturnType<typeof createSwitches>
