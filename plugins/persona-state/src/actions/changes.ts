import { createHash } from 'node:crypto'
import { watch } from 'node:fs'
import { readdir, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import * as v from 'valibot'
import type { Action } from '../contract/index.ts'

/** Soon enough for a switch to look live, and long enough to take a burst of writes as one change. */
const PAUSE_MS = 300
/** Under the half minute after which proxies tend to drop a silent request. */
const LONGEST_WAIT_MS = 25_000

const Input = v.object({ since: v.optional(v.string()) })

interface Dependencies {
  readonly dataDir: string
  /** Aborted when the plugin unloads, so that no request keeps dsh from closing. */
  readonly unloading: AbortSignal
  /** What a page shows and no file holds, such as whether the discreet timer is still running. */
  unstoredState(): unknown
}

/** Names that start with a dot are locks, indexes and half-written files. */
const isDisposable = (path: string) => /(?:^|[\\/])\./.test(path)

async function readStamps(dataDir: string) {
  const paths = await readdir(dataDir, { recursive: true }).catch(() => [])
  const entries = await Promise.all(
    paths
      .filter((path) => !isDisposable(path))
      .map(async (path) => ({ path, found: await stat(join(dataDir, path)).catch(() => undefined) })),
  )
  // A new, empty folder is a change too, or the first write into it would go unwatched.
  const subfolders = entries.flatMap(({ path, found }) => (found?.isDirectory() ? join(dataDir, path) : []))
  return {
    files: entries.flatMap(({ path, found }) =>
      found?.isFile() ? `${path} ${found.size} ${found.mtimeMs}` : [],
    ),
    folders: [dataDir, ...subfolders],
  }
}

/** Other processes and the user's editor write here too, so it is the system that tells of a write. */
function watchFolders(folders: readonly string[], signal: AbortSignal, onWrite: () => void): void {
  for (const folder of folders) {
    try {
      watch(folder, { signal }, (_, name) => isDisposable(name ?? '') || onWrite()).on('error', onWrite)
    } catch {
      // The folder has just gone, or the system has no watcher left. The page's next request finds the change.
    }
  }
}

/** dsh cannot push to a page, so the page keeps one request open, which is answered when something changes. */
export function changesAction({ dataDir, unloading, unstoredState }: Dependencies) {
  async function look() {
    const unstored = JSON.stringify(unstoredState())
    const { files, folders } = await readStamps(dataDir)
    const revision = createHash('sha256')
      .update(JSON.stringify([files, folders, unstored]))
      .digest('hex')
      .slice(0, 16)
    return { revision, folders, unstored }
  }

  return {
    name: 'changes',
    input: Input,
    async run({ since }) {
      let seen = await look()
      if (seen.revision !== since) return { revision: seen.revision }

      const answered = new AbortController()
      // A write may have come between that look and the watchers.
      let wasWritten = true
      watchFolders(seen.folders, answered.signal, () => {
        wasWritten = true
      })
      try {
        for (let waited = 0; seen.revision === since && waited < LONGEST_WAIT_MS; waited += PAUSE_MS) {
          await sleep(PAUSE_MS, undefined, { signal: unloading })
          if (!wasWritten && JSON.stringify(unstoredState()) === seen.unstored) continue
          wasWritten = false
          seen = await look()
        }
        return { revision: seen.revision }
      } finally {
        answered.abort()
      }
    },
  } satisfies Action<v.InferOutput<typeof Input>, { revision: string }>
}
