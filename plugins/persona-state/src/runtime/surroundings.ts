import { createHash } from 'node:crypto'
import { join } from 'node:path'
import { openDocument, openLog } from '@persona-core/store'
import type { Surroundings } from '../contract/index.ts'
import { within } from './deadline.ts'
import { openInstallation } from './installation.ts'
import { createRightOfWay } from './right-of-way.ts'

interface Checked {
  problem(): string | undefined
}

/** The clock, the data folder and the tracking of background work, as every part and layer gets them. */
export function createSurroundings(dataDir: string, report: Surroundings['report']) {
  const documents = new Map<string, Checked>()
  const logs = new Map<string, Checked>()
  const pending = new Set<Promise<unknown>>()
  const rightOfWay = createRightOfWay()

  const surroundings: Surroundings = {
    dataDir,
    report,
    now: () => Date.now(),
    random(label) {
      const seed = installation.seed()
      return createHash('sha256').update(`${seed}\n${label}`).digest().readUIntBE(0, 6) / 2 ** 48
    },
    document(path, format) {
      const file = openDocument(join(dataDir, path), format)
      const queued = rightOfWay.writeQueue()
      documents.set(path, file)
      return { ...file, update: (change) => queued(() => file.update(change)) }
    },
    log(path, format) {
      const file = openLog(join(dataDir, path), format)
      const queued = rightOfWay.writeQueue()
      logs.set(path, file)
      return {
        ...file,
        append: (...entries) => queued(() => file.append(...entries)),
        remove: (matches) => queued(() => file.remove(matches)),
        update: (change) => queued(() => file.update(change)),
      }
    },
    giveWay: rightOfWay.giveWay,
    defer(layer, work) {
      const tracked = work.catch((error) => report(layer, error)).finally(() => pending.delete(tracked))
      pending.add(tracked)
    },
  }
  const installation = openInstallation(surroundings)

  async function idle(): Promise<void> {
    while (pending.size > 0) await Promise.all(pending)
  }

  return {
    surroundings,
    installation,
    rightOfWay,
    /** Waits, for so long, for deferred work and for what that defers in turn. */
    drain(ms: number) {
      rightOfWay.releaseAll()
      return within(ms, idle()).catch(() => {})
    },
    /** A log is parsed whole to be checked, which costs too much for every turn. */
    fileProblems: (withLogs: boolean) =>
      [...documents.values(), ...(withLogs ? logs.values() : [])].flatMap((file) => file.problem() ?? []),
  }
}
