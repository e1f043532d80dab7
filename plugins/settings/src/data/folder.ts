// Tells her own files from what else people and their systems leave in the data folder.
import { open } from 'node:fs/promises'
import { join } from 'node:path'
import { sizesIn } from '@persona-core/store'
import { HEAD_BYTES, isPortable, startsAsBackup } from './archive.ts'

async function isBackup(path: string): Promise<boolean> {
  // A file may go between the listing and this.
  const file = await open(path).catch(() => undefined)
  if (!file) return false
  const { buffer, bytesRead } = await file.read(Buffer.alloc(HEAD_BYTES)).finally(() => file.close())
  return startsAsBackup(buffer.subarray(0, bytesRead))
}

/**
 * `own` has the size of each of her files. The `others` are earlier backups, and names that another system could
 * not hold, such as macOS's `Icon\r`. A backup leaves them out, and a restore leaves them alone.
 */
export async function sortFolder(folder: string): Promise<{ own: Map<string, number>; others: string[] }> {
  const own = sizesIn(folder)
  const others: string[] = []
  for (const name of own.keys())
    if (!isPortable(name) || (await isBackup(join(folder, name)))) others.push(name)
  for (const name of others) own.delete(name)
  return { own, others }
}
