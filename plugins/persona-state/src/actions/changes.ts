import { createHash } from 'node:crypto'
import { readdir, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import * as v from 'valibot'
import type { Action } from '../contract/index.ts'

/** Soon enough for a switch to look live. File times are compared because other processes write here too. */
const LOOK_EVERY_MS = 500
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

async function fileStamps(dataDir: string): Promise<string[]> {
  const paths = await readdir(dataDir, { recursive: true }).catch(() => [])
  const stamps = paths
    .filter((path) => !/(?:^|[\\/])\./.test(path))
    .map(async (path) => {
      const found = await stat(join(dataDir, path)).catch(() => undefined)
      return found?.isFile() ? `${path} ${found.size} ${found.mtimeMs}` : ''
    })
  return Promise.all(stamps)
}

/** dsh cannot push to a page, so the page keeps one request open, which is answered when something changes. */
export function changesAction({ dataDir, unloading, unstoredState }: Dependencies) {
  async function currentRevision(): Promise<string> {
    const state = JSON.stringify([await fileStamps(dataDir), unstoredState()])
    return createHash('sha256').update(state).digest('hex').slice(0, 16)
  }

  return {
    name: 'changes',
    input: Input,
    async run({ since }) {
      let revision = await currentRevision()
      for (let waited = 0; revision === since && waited < LONGEST_WAIT_MS; waited += LOOK_EVERY_MS) {
        await sleep(LOOK_EVERY_MS, undefined, { signal: unloading })
        revision = await currentRevision()
      }
      return { revision }
    },
  } satisfies Action<v.InferOutput<typeof Input>, { revision: string }>
}
