import { closeSync, openSync, statSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { lazy } from '@persona-core/text'
import { makeFolderFor } from './files.ts'
import { fileMessages } from './languages/file-messages.ts'

/** Longer than rewriting the largest file takes, so that only a process that hangs outlasts it. */
const LOCK_TIMEOUT_MS = 15_000
const SQLITE_BUSY = 5

/** Callers in one process wait in line, which keeps their order and spares them the polling. */
const queues = new Map<string, Promise<unknown>>()

/** Node 22 warns in the terminal, as the module loads, that it is experimental. No other warning is held back. */
const sqlite = lazy(() => {
  const { emitWarning } = process
  process.emitWarning = (warning, ...rest: unknown[]) => {
    if (!String(warning).startsWith('SQLite is an experimental'))
      Reflect.apply(emitWarning, process, [warning, ...rest])
  }
  try {
    return process.getBuiltinModule('node:sqlite')
  } finally {
    process.emitWarning = emitWarning
  }
})

/**
 * Takes the lock on `path` and gives its release, or nothing if it is held. SQLite serves as a portable handle
 * on the system's file locks: unlike a lock that is a file's presence, one of these is freed the moment its
 * process dies, and does not depend on the clock.
 */
export async function tryLock(path: string): Promise<(() => void) | undefined> {
  const { DatabaseSync } = sqlite()
  const lockPath = join(dirname(path), `.${basename(path)}.lock`)
  await makeFolderFor(lockPath)
  // It is always empty. Opening it needlessly would drop the locks that this process holds on it.
  if (statSync(lockPath, { throwIfNoEntry: false })?.size !== 0) closeSync(openSync(lockPath, 'w', 0o600))

  const database = new DatabaseSync(lockPath)
  try {
    database.exec('PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE')
    return () => database.close()
  } catch (error) {
    database.close()
    if ((error as { errcode?: number }).errcode === SQLITE_BUSY) return undefined
    throw error
  }
}

async function acquire(path: string): Promise<() => void> {
  for (const started = performance.now(); performance.now() - started < LOCK_TIMEOUT_MS; ) {
    const release = await tryLock(path)
    if (release) return release
    // The jitter keeps waiting processes from trying in step.
    await sleep(1 + Math.random() * 4)
  }
  throw new Error(fileMessages().locked(basename(path)))
}

/** Runs `work` while no other caller, in any process, holds the lock on `path`. It is not reentrant. */
export function withLock<T>(path: string, work: () => T | Promise<T>): Promise<T> {
  const result = (queues.get(path) ?? Promise.resolve()).then(async () => {
    const release = await acquire(path)
    try {
      return await work()
    } finally {
      release()
    }
  })
  const done = result.catch(() => {})
  queues.set(path, done)
  void done.then(() => queues.get(path) === done && queues.delete(path))
  return result
}
