import { existsSync } from 'node:fs'
import { readdir, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { STAGED } from './files.ts'
import { withLock } from './lock.ts'

async function filesUnder(folder: string) {
  if (!existsSync(folder)) return []
  const entries = await readdir(folder, { recursive: true, withFileTypes: true })
  return entries.filter((entry) => !entry.isDirectory())
}

/** Removes the copies that interrupted writes left. The lock waits out a write that is merely under way. */
export async function sweepStaged(folder: string): Promise<void> {
  for (const { parentPath, name } of await filesUnder(folder)) {
    const target = STAGED.exec(name)?.[1]
    if (target) await withLock(join(parentPath, target), () => rm(join(parentPath, name), { force: true }))
  }
}

/** Removes every file but the locks, which are empty and may be held. */
export async function emptyFolder(folder: string): Promise<void> {
  for (const { parentPath, name } of await filesUnder(folder)) {
    const path = join(parentPath, name)
    const remove = () => rm(path, { force: true })
    if (!name.startsWith('.')) await withLock(path, remove)
    else if (!name.endsWith('.lock')) await remove()
  }
}
