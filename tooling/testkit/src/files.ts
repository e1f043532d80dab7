import { readdirSync, readFileSync } from 'node:fs'
import { join, relative, sep } from 'node:path'

/** Every file under a folder, hidden ones too, by its path with `/` between the parts. */
export function filesUnder(folder: string): Map<string, Buffer> {
  const files = new Map<string, Buffer>()
  for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name)
    try {
      if (entry.isFile()) files.set(relative(folder, path).replaceAll(sep, '/'), readFileSync(path))
    } catch (error) {
      // A running host has just renamed its staged copy.
      if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error
    }
  }
  return files
}
