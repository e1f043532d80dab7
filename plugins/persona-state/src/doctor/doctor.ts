import { accessSync, constants } from 'node:fs'
import type { Diagnosis } from '../contract/index.ts'
import { doctorMessages } from '../languages/doctor-messages.ts'
import type { Registry } from '../layers/registry.ts'
import { type Failures, messageOf } from '../runtime/failures.ts'
import { neighbourWarnings } from './neighbours.ts'

interface Dependencies {
  readonly registry: Registry
  readonly failures: Failures
  readonly dataDir: string
  fileProblems(withLogs: boolean): string[]
  version(): string
  rows(): string[]
  sections(): Promise<string[]>
}

function folderProblems(dataDir: string): string[] {
  try {
    accessSync(dataDir, constants.W_OK | constants.X_OK)
    return []
  } catch (error) {
    const absent = (error as NodeJS.ErrnoException).code === 'ENOENT'
    return absent ? [] : [doctorMessages().unwritable(messageOf(error))]
  }
}

/** Gathers what is wrong, from the layers, the data files and the host. */
export function createDoctor({ registry, failures, dataDir, fileProblems, ...host }: Dependencies) {
  /** Whether the latest request that should have carried the section did. */
  let reached: boolean | undefined
  let hasLooked = false

  async function examine(thorough: boolean) {
    const findings = (await registry.ask('doctor', (layer) => layer.doctor?.())).flatMap(
      ({ value }) => value ?? [],
    )
    const warnings = [
      ...findings.flatMap((found) => found.warnings ?? []),
      ...fileProblems(thorough),
      ...(reached === false ? [doctorMessages().sectionDropped] : []),
      ...(thorough
        ? [...folderProblems(dataDir), ...neighbourWarnings(host.rows(), await host.sections())]
        : []),
    ]
    return { notes: findings.flatMap((found) => found.notes ?? []), warnings: [...new Set(warnings)] }
  }

  return {
    noteSection(didReach: boolean): void {
      reached = didReach
    },

    /** After a turn: tells the terminal what it has not yet heard. */
    async watch(): Promise<void> {
      const thorough = !hasLooked
      hasLooked = true
      for (const warning of (await examine(thorough)).warnings) failures.announce(warning)
    },

    async diagnose(): Promise<Diagnosis> {
      const { notes, warnings } = await examine(true)
      const { dataReadable, dataFaulty, section } = doctorMessages()
      const healthy = fileProblems(true).length + folderProblems(dataDir).length === 0
      return {
        host: host.version(),
        layers: registry.names(),
        notes: [
          healthy ? dataReadable(dataDir) : dataFaulty(dataDir),
          reached === undefined ? section.unsent : reached ? section.reached : section.dropped,
          ...notes,
        ],
        warnings: [...new Set([...warnings, ...failures.recent()])],
      }
    },
  }
}

export type Doctor = ReturnType<typeof createDoctor>
