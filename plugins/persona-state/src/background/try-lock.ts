import { closeSync, mkdirSync, openSync, statSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'

export async function tryLock(path: string): Promise<(() => void) | undefined> {
  const { DatabaseSync } = process.getBuiltinModule('node:sqlite')
  const lockPath = join(dirname(path), `.${basename(path)}.lock`)
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 })
  if (statSync(lockPath, { throwIfNoEntry: false })?.size !== 0) closeSync(openSync(lockPath, 'w', 0o600))
  const database = new DatabaseSync(lockPath)
  try {
    database.exec('PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE')
    return () => database.close()
  } catch (error) {
    database.close()
    if ((error as { errcode?: number }).errcode === 5) return undefined
    throw error
  }
}
