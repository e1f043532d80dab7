import { rename } from 'node:fs/promises'
import { setTimeout as sleep } from 'node:timers/promises'

/** What Windows answers while a reader, a virus scanner or the search indexer has either file open. */
const IN_USE = new Set(['EPERM', 'EACCES', 'EBUSY'])
/** A reader lets go within milliseconds and a scanner within a second or two. Together these are 2.5 seconds. */
const PAUSES_MS = [10, 20, 40, 80, 160, 320, 640, 1280]

/** On other systems an open file is no obstacle, so the same codes are final there. */
export async function renameWithRetry(from: string, to: string): Promise<void> {
  for (const pause of process.platform === 'win32' ? PAUSES_MS : []) {
    try {
      return await rename(from, to)
    } catch (error) {
      if (!IN_USE.has((error as NodeJS.ErrnoException).code ?? '')) throw error
      await sleep(pause)
    }
  }
  return rename(from, to)
}
