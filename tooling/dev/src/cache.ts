// Build results by the digest of their inputs, shared by all the processes of a checkout.
import { createHash } from 'node:crypto'
import { existsSync } from 'node:fs'
import { mkdir, readdir, rename, rm, stat, utimes } from 'node:fs/promises'
import { join } from 'node:path'
import { lock } from 'proper-lockfile'
import { ROOT } from './workspace.ts'

const CACHE = join(ROOT, 'node_modules/.cache/persona-core')
/** Every edit of a source makes a new entry, so one that has not been used for an hour is removed. */
const KEEP_MS = 60 * 60_000

export function digest(parts: Iterable<string | Uint8Array>): string {
  const hash = createHash('sha256')
  for (const part of parts) hash.update(part).update('\0')
  return hash.digest('hex').slice(0, 16)
}

/** The folder that `fill` made for this key, made now if need be. Processes take turns within a kind. */
export async function cached(kind: string, key: string, fill: (dir: string) => Promise<unknown>) {
  const kindDir = join(CACHE, kind)
  const dir = join(kindDir, key)
  if (!existsSync(dir)) {
    await mkdir(kindDir, { recursive: true })
    const release = await lock(kindDir, {
      stale: 60_000,
      retries: { retries: 3000, factor: 1, minTimeout: 200 },
    })
    try {
      if (!existsSync(dir)) await make(kindDir, dir, fill)
    } finally {
      await release()
    }
  }
  await utimes(dir, new Date(), new Date())
  return dir
}

async function make(kindDir: string, dir: string, fill: (dir: string) => Promise<unknown>) {
  const draft = `${dir}.draft`
  for (const name of await readdir(kindDir)) {
    const old = join(kindDir, name)
    if (old === draft || Date.now() - (await stat(old)).mtimeMs > KEEP_MS) await rm(old, { recursive: true })
  }
  await mkdir(draft)
  await fill(draft)
  await rename(draft, dir)
}
