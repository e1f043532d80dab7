import { closeSync, openSync, statSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { makeFolderFor } from './files.ts'

const PATIENCE_MS = 15_000
const SQLITE_BUSY = 5

/** Callers in one process wait in line, which keeps their order and spares them the polling. */
const lines = new Map<string, Promise<unknown>>()

/**
 * SQLite serves as a portable handle on the system's file locks. Unlike a lock that is a file's presence, it
 * is freed the moment its process dies, and does not depend on the clock.
 */
async function acquire(path: string): Promise<() => void> {
  const { DatabaseSync } = process.getBuiltinModule('node:sqlite')
  const lockPath = join(dirname(path), `.${basename(path)}.lock`)
  await makeFolderFor(lockPath)
  // It is always empty. Opening it needlessly would drop the locks that this process holds on it.
  if (statSync(lockPath, { throwIfNoEntry: false })?.size !== 0) closeSync(openSync(lockPath, 'w', 0o600))

  const database = new DatabaseSync(lockPath)
  const started = performance.now()
  for (;;) {
    try {
      database.exec('PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE')
      return () => database.close()
    } catch (error) {
      const busy = (error as { errcode?: number }).errcode === SQLITE_BUSY
      if (!busy || performance.now() - started > PATIENCE_MS) {
        database.close()
        throw busy ? new Error(`${basename(path)} is locked by another process`) : error
      }
      await sleep(1 + Math.random() * 4)
    }
  }
}

/** Runs `work` while no other caller, in any process, holds the lock on `path`. It is not reentrant. */
export function withLock<T>(path: string, work: () => T | Promise<T>): Promise<T> {
  const result = (lines.get(path) ?? Promise.resolve()).then(async () => {
    const release = await acquire(path)
    try {
      return await work()
    } finally {
      release()
    }
  })
  const done = result.catch(() => {})
  lines.set(path, done)
  void done.then(() => lines.get(path) === done && lines.delete(path))
  return result
}
