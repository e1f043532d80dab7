import { emptyFolder, type Files, replaceFolder, sweepStaged } from '@persona-core/store'
import type { Erased, Erasure, RestoreOptions, Surroundings } from '../contract/index.ts'
import { commandMessages } from '../languages/command-messages.ts'
import type { Registry } from '../layers/registry.ts'
import { messageOf, SERVICE_NAME } from '../runtime/failures.ts'
import type { Installation } from '../runtime/installation.ts'
import type { Sessions } from '../sessions/sessions.ts'
import { SWITCHES_FILE, type Switches } from '../switches/switches.ts'
import type { Workspaces } from '../workspaces/workspaces.ts'
import { WORKSPACES_FILE } from '../workspaces/workspaces-file.ts'
import { ERASURES_FILE, type ErasureCounter } from './erasure-counter.ts'
import { unattendedFiles } from './unattended-files.ts'

interface Dependencies {
  readonly surroundings: Surroundings
  readonly registry: Registry
  readonly switches: Switches
  readonly sessions: Sessions
  readonly workspaces: Workspaces
  readonly erasureCounter: ErasureCounter
  readonly background: { interrupt(): Promise<void> }
  /** Waits briefly for the turns that have just ended to write their files. */
  waitForWrites(): Promise<void>
  readonly installation: Installation
}

/** Erasing, and restoring a backup, which erases what came after it. */
export function createEraser(dependencies: Dependencies) {
  const { surroundings, registry, switches, sessions, workspaces, erasureCounter, background } = dependencies
  const { installation } = dependencies
  const { dataDir } = surroundings
  const unattended = unattendedFiles(dataDir, registry.names, workspaces.appliesIn)

  /** Nothing that was said before the erasure may reach a file after it. */
  async function stopLearning(erasure: Erasure): Promise<void> {
    // A full disk must not keep the user from erasing.
    await erasureCounter.note(erasure).catch((error) => surroundings.report(SERVICE_NAME, error))
    if (erasure.kind !== 'memory' || erasure.all) await dependencies.waitForWrites()
  }

  /** Returns what went wrong, after trying all of them. */
  async function eraseInLayers(erasure: Erasure): Promise<string[]> {
    const faults: string[] = []
    for (const layer of registry.all()) {
      try {
        await layer.erase?.(erasure)
      } catch (error) {
        faults.push(`${layer.name}: ${messageOf(error)}`)
      }
    }
    return faults
  }

  /** The switches' file is never away, not even for a moment, unless the user asked to drop the marks. */
  async function eraseEverything(dropMarks: boolean): Promise<Erased> {
    const marked = dropMarks ? [] : workspaces.markedProjects()
    if (!dropMarks) await switches.storeInheritedPause()
    const installedAt = installation.installedAt()
    const remaining = await emptyFolder(dataDir, dropMarks ? [ERASURES_FILE] : [ERASURES_FILE, SWITCHES_FILE])
    await installation.keep(installedAt)
    await workspaces.keep(marked)
    return { remaining }
  }

  function stricterSwitches(backup: Files): string | undefined {
    try {
      return switches.stricterText(backup.get(SWITCHES_FILE)?.toString())
    } catch (cause) {
      throw new Error(commandMessages().erasure.unreadableSwitches(SWITCHES_FILE, messageOf(cause)), {
        cause,
      })
    }
  }

  return {
    async erase(erasure: Erasure): Promise<Erased> {
      const isUnknown =
        erasure.kind === 'workspace' && !workspaces.list().some(({ path }) => path === erasure.workspace)
      await stopLearning(erasure)
      const faults = await eraseInLayers(erasure)
      // A write that a crash cut short has left a copy, which may hold what was just erased.
      await sweepStaged(dataDir)
      if (erasure.kind === 'everything') return eraseEverything(erasure.dropMarks ?? false)

      await unattended.erase(erasure)
      if (erasure.kind === 'workspace') await workspaces.forget(erasure.workspace)
      if (faults.length > 0) throw new Error(commandMessages().erasure.incomplete(faults.join('; ')))
      const remaining = await unattended.stillHolding(erasure, [SWITCHES_FILE, WORKSPACES_FILE])
      return { remaining, ...(isUnknown && { unknownWorkspace: true }) }
    },

    async describeErasure(erasure: Erasure): Promise<string[]> {
      const answers = await registry.ask('describeErasure', (layer) => layer.describeErasure?.(erasure))
      return [...answers.flatMap(({ value }) => value ?? []), ...(await unattended.describe(erasure))]
    },

    async restore(backup: Files, { dropMarks, spare }: RestoreOptions = {}): Promise<void> {
      await stopLearning({ kind: 'everything' })
      const files = new Map(backup)
      const kept = dropMarks ? undefined : stricterSwitches(backup)
      if (kept !== undefined) files.set(SWITCHES_FILE, Buffer.from(kept))
      const marked = dropMarks ? [] : workspaces.markedProjects()
      await background.interrupt()
      const installedAt = installation.installedAt()
      await replaceFolder(dataDir, files, spare)
      await installation.keep(installedAt)
      await workspaces.keep(marked)
      // A project may have moved since the backup was made.
      workspaces.recognise(...sessions.open().map(({ location }) => location.root))
      await workspaces.catchUp()
    },
  }
}
