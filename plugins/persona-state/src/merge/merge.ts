// Joins another machine's backup with the data folder, and keeps a restore from reviving what was forgotten.
import { type Files, peekFolder, reviseFolder } from '@persona-core/store'
import type {
  Backup,
  Forgotten,
  Layer,
  Merged,
  Merging,
  PersonaState,
  Surroundings,
} from '../contract/index.ts'
import { mergeMessages } from '../languages/merge-messages.ts'
import { mergeRelationship } from '../relationship/merge.ts'
import { messageOf } from '../runtime/failures.ts'
import { mergeSwitches } from '../switches/merge.ts'
import type { Switches } from '../switches/switches.ts'
import { matchWorkspaces } from '../workspaces/merge.ts'
import type { Workspaces } from '../workspaces/workspaces.ts'
import { encodeDocument, sideOf } from './sides.ts'

/** The bundle's layers that merge. One that is off cannot say so itself, and the user should hear of it. */
const MERGING_LAYERS = ['memory', 'skills', 'humanity']

const NOTHING: Forgotten = { texts: [], turns: [] }

const together = (all: readonly (Forgotten | undefined)[]): Forgotten => ({
  texts: all.flatMap((forgotten) => forgotten?.texts ?? []),
  turns: all.flatMap((forgotten) => forgotten?.turns ?? []),
})

interface Dependencies {
  readonly surroundings: Surroundings
  readonly switches: Switches
  readonly workspaces: Workspaces
  readonly eraser: Pick<PersonaState, 'erase' | 'restore'>
  layers(): readonly Layer[]
}

export function createMerger({
  surroundings,
  switches,
  workspaces,
  eraser,
  layers,
}: Dependencies): Pick<PersonaState, 'merge' | 'restore' | 'describeRestore'> {
  const { dataDir, now } = surroundings
  const mergers = () => layers().flatMap(({ merger }) => merger ?? [])

  /** A layer keeps to a file or folder of its name. */
  const isOffWithFiles = (layer: string, files: Files) =>
    !layers().some(({ name }) => name === layer) &&
    [...files.keys()].some((path) => path.split(/[/.]/)[0] === layer)

  /** What was forgotten is known only from the answers, so the layers that did not know it are asked again. */
  async function askLayers(merging: Merging): Promise<Merged[]> {
    const answers = await Promise.all(
      mergers().map(async (merger) => ({ merger, answer: await merger.merge(merging) })),
    )
    const forgotten = together(answers.map(({ answer }) => answer.forgotten?.theirs))
    return Promise.all(
      answers.map(({ merger, answer }) =>
        answer.forgotten || forgotten.texts.length === 0 ? answer : merger.merge({ ...merging, forgotten }),
      ),
    )
  }

  async function plan(current: Files, backup: Backup) {
    const ours = sideOf({ at: now(), files: current }, 'ours')
    const sides = { ours, theirs: sideOf(backup, 'theirs'), encode: encodeDocument }
    const projects = matchWorkspaces(sides)
    const merging = { ...sides, workspaceHere: projects.workspaceHere, forgotten: NOTHING }
    const ofLayers = await askLayers(merging)
    // The marks are written first, so that not even a crash leaves a confidential memory unmarked.
    const parts = [
      mergeSwitches(merging, projects.theirFolders(), switches.stricterOf),
      projects.merged(),
      mergeRelationship(merging),
      ...ofLayers,
    ]
    const off = MERGING_LAYERS.filter((layer) => isOffWithFiles(layer, backup.files))
    return {
      files: new Map(parts.flatMap(({ files }) => [...files])),
      locks: parts.flatMap(({ locks }) => locks ?? []),
      changes: parts.flatMap(({ changes }) => changes ?? []),
      notes: [...parts.flatMap(({ notes }) => notes ?? []), ...off.map(mergeMessages().layerOff)],
      forgotten: together(parts.map(({ forgotten }) => forgotten?.ours)),
    }
  }

  async function planRestore(files: Files) {
    const current = { at: now(), files: await peekFolder(dataDir) }
    const answers = await Promise.all(
      mergers().flatMap((merger) => merger.keepForgotten?.(files, current) ?? []),
    )
    const changed = [...files, ...answers.flatMap((answer) => [...answer.files])]
    const isUnchecked = isOffWithFiles('memory', current.files)
    return {
      files: new Map(
        [...new Map(changed)].flatMap(([path, bytes]) => (bytes ? [[path, bytes] as const] : [])),
      ),
      notes: isUnchecked ? [mergeMessages().mayRevive] : answers.flatMap(({ notes }) => notes ?? []),
      forgotten: together(answers.map(({ forgotten }) => forgotten)),
    }
  }

  /** A forgotten memory may also stand in a log, an anniversary or the notes of an open session. */
  async function eraseElsewhere(forgotten: Forgotten): Promise<void> {
    if (forgotten.texts.length > 0) await eraser.erase({ kind: 'memory', ...forgotten })
  }

  return {
    async merge(backup, { confirmed }) {
      // Every layer must keep its data under the paths that workspaces.json names.
      await workspaces.catchUp()
      const planned = confirmed
        ? reviseFolder(dataDir, (current) => plan(current, backup))
        : plan(await peekFolder(dataDir), backup)
      const { changes, notes, forgotten } = await planned.catch((cause) => {
        throw new Error(mergeMessages().failed(messageOf(cause)), { cause })
      })
      if (confirmed) {
        switches.announceChange()
        await eraseElsewhere(forgotten)
      }
      return { changes, notes }
    },

    describeRestore: async (files) => (await planRestore(files)).notes,

    async restore(backup, options) {
      const { files, forgotten } = options?.revive
        ? { files: backup, forgotten: NOTHING }
        : await planRestore(backup)
      await eraser.restore(files, options)
      await eraseElsewhere(forgotten)
    },
  }
}
