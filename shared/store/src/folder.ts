import { existsSync, readdirSync, statSync } from 'node:fs'
import { readFile, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { writeAtomic } from './files.ts'
import { fileMessages } from './languages/file-messages.ts'
import { withLock } from './lock.ts'

// The data folder as a whole, for backing it up and restoring it.

/** Contents by path under the data folder, with `/` between the parts. */
export type Files = ReadonlyMap<string, Buffer>

/** The size of each file worth keeping. What is named with a dot is disposable, and a linked file counts. */
export function sizesIn(folder: string, prefix = ''): Map<string, number> {
  const entries = existsSync(folder) ? readdirSync(folder).sort() : []
  return new Map(
    entries
      .filter((name) => !name.startsWith('.'))
      .flatMap((name): [string, number][] => {
        const stat = statSync(join(folder, name), { throwIfNoEntry: false })
        if (stat?.isDirectory()) return [...sizesIn(join(folder, name), `${prefix}${name}/`)]
        return stat?.isFile() ? [[prefix + name, stat.size]] : []
      }),
  )
}

const readIfThere = (path: string) => (existsSync(path) ? readFile(path) : undefined)

/** Each file is read under its lock, so none is caught in the middle of a write. */
export async function readFolder(folder: string): Promise<Files> {
  const files = new Map<string, Buffer>()
  for (const name of sizesIn(folder).keys()) {
    const path = join(folder, name)
    const bytes = await withLock(path, () => readIfThere(path))
    if (bytes) files.set(name, bytes)
  }
  return files
}

/** Makes the folder hold exactly these files or, if any cannot be written, what it held before. */
export async function replaceFolder(folder: string, files: Files): Promise<void> {
  const depth = (name: string) => name.split('/').length
  // persona.yaml comes after the records kept about it, or its arrival would be noted as an edit by hand.
  const arriving = [...files.keys()].sort((a, b) => depth(b) - depth(a))
  const leaving = [...sizesIn(folder).keys()].filter((name) => !files.has(name))
  const replaced: [string, Buffer | undefined][] = []
  try {
    // Leaving comes first: where names ignore case, an old name and a new one may be the same file.
    for (const name of [...leaving, ...arriving]) {
      const path = join(folder, name)
      replaced.push([path, await swap(path, files.get(name))])
    }
  } catch (cause) {
    for (const [path, bytes] of replaced.reverse()) await swap(path, bytes)
    throw new Error(fileMessages().restoreFailed((cause as Error).message), {
      cause,
    })
  }
}

/** Puts new contents, or none, in a file's place, and gives the old. */
function swap(path: string, bytes: Buffer | undefined): Promise<Buffer | undefined> {
  return withLock(path, async () => {
    const previous = await readIfThere(path)
    await (bytes ? writeAtomic(path, bytes) : rm(path, { force: true }))
    return previous
  })
}
