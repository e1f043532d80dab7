// One spelling for each folder. On Windows `c:\work`, `C:\Work` and a short name such as `C:\WORK~1` are one
// folder, and only `realpathSync.native` says so. macOS ignores case too.

import { realpathSync } from 'node:fs'
import { join, relative, sep } from 'node:path'
import { isFolder } from './folders.ts'

/** Some RAM disks and network drives cannot answer, and their paths stay as they are. */
function systemSpelling(path: string): string {
  try {
    return isFolder(path) ? realpathSync.native(path) : path
  } catch {
    return path
  }
}

/**
 * Gives a path as the system spells it, unless the folder or one above it is stored under another spelling.
 * That one is kept, because memories and marks are found by it.
 */
export function createRespelling(storedPaths: () => readonly string[]) {
  const spellings = new Map<string, string>()

  return function respell(path: string): string {
    const stored = storedPaths()
    if (stored.includes(path)) return path
    const real = systemSpelling(path)
    const [nearest] = stored
      .map((folder) => {
        const spelling = spellings.get(folder) ?? systemSpelling(folder)
        spellings.set(folder, spelling)
        return { folder, spelling }
      })
      .filter(({ spelling }) => real === spelling || real.startsWith(spelling + sep))
      .sort((a, b) => b.spelling.length - a.spelling.length)
    return nearest ? join(nearest.folder, relative(nearest.spelling, real)) : real
  }
}
