import { existsSync, readdirSync, statSync } from 'node:fs'
import { readFile, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { writeAtomic } from './files.ts'
import { fileMessages } from './languages/file-messages.ts'
import { withLock } from './lock.ts'

// The data folder as a whole, for backing it up, restoring it and merging another into it.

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

/** A file may go between the look and the read, as a turn in the background's inbox does. */
async function readIfThere(path: string): Promise<Buffer | undefined> {
  try {
    return await readFile(path)
  } catch (error) {
    if (existsSync(path)) throw error
    return undefined
  }
}

/** Each file is read under its lock, so none is caught in the middle of a write. */
export async function readFolder(
  folder: string,
  names: Iterable<string> = sizesIn(folder).keys(),
): Promise<Files> {
  const files = new Map<string, Buffer>()
  for (const name of names) {
    const path = join(folder, name)
    const bytes = await withLock(path, () => readIfThere(path))
    if (bytes) files.set(name, bytes)
  }
  return files
}

/** Takes no lock, so it may be called under any. A log may end in half a line. */
export async function peekFolder(folder: string): Promise<Files> {
  const files = new Map<string, Buffer>()
  for (const name of sizesIn(folder).keys()) {
    const bytes = await readIfThere(join(folder, name))
    if (bytes) files.set(name, bytes)
  }
  return files
}

/** Makes the folder hold exactly these files and the `spared` ones or, if any cannot be written, what it held before. */
export async function replaceFolder(
  folder: string,
  files: Files,
  spared: readonly string[] = [],
): Promise<void> {
  const depth = (name: string) => name.split('/').length
  // persona.yaml comes after the records kept about it, or its arrival would be noted as an edit by hand.
  const arriving = [...files.keys()].sort((a, b) => depth(b) - depth(a))
  const leaving = [...sizesIn(folder).keys()].filter((name) => !files.has(name))
  const replaced: [string, Buffer | undefined][] = []
  try {
    // Leaving comes first: where names ignore case, an old name and a new one may be the same file.
    for (const name of [...leaving, ...arriving].filter((name) => !spared.includes(name))) {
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

const put = (path: string, bytes: Buffer | undefined) =>
  bytes ? writeAtomic(path, bytes) : rm(path, { force: true })

/** Puts new contents, or none, in a file's place, and gives the old. */
function swap(path: string, bytes: Buffer | undefined): Promise<Buffer | undefined> {
  return withLock(path, async () => {
    const previous = await readIfThere(path)
    await put(path, bytes)
    return previous
  })
}

interface Revision {
  /** In the order of writing. `undefined` removes a file. */
  readonly files: ReadonlyMap<string, Buffer | undefined>
  /** Further locks to hold, which are taken before those of the files. */
  readonly locks: readonly string[]
}

/** One round finds the files to lock and the next writes them. More are needed only while an editor keeps saving. */
const MOST_ROUNDS = 6

const withLocks = <T>([first, ...rest]: readonly string[], work: () => Promise<T>): Promise<T> =>
  first === undefined ? work() : withLock(first, () => withLocks(rest, work))

/**
 * Changes several files, all or none. What is written was decided while all their locks were held, so no other
 * writer's change is lost. `revise` is called more than once, and must take no lock itself.
 */
export async function reviseFolder<T extends Revision>(
  folder: string,
  revise: (files: Files) => Promise<T>,
): Promise<T> {
  let held: readonly string[] = []
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const paths = held.map((name) => join(folder, name))
    const written = await withLocks(paths, async () => {
      const before = await peekFolder(folder)
      const revision = await revise(before)
      // Every process takes them in the same order, so two cannot wait for each other.
      const needed = [...revision.locks, ...[...revision.files.keys()].sort()]
      const isLocked = needed.every((name) => held.includes(name))
      held = needed
      if (!isLocked || (await hasChanged(folder, before, [...revision.files.keys()]))) return undefined
      await putAll(folder, before, revision.files)
      return revision
    })
    if (written) return written
  }
  throw new Error(fileMessages().keepChanging(folder))
}

/** An editor takes no lock. */
async function hasChanged(folder: string, before: Files, names: readonly string[]): Promise<boolean> {
  const none = Buffer.alloc(0)
  for (const name of names)
    if (!((await readIfThere(join(folder, name))) ?? none).equals(before.get(name) ?? none)) return true
  return false
}

async function putAll(folder: string, before: Files, changes: Revision['files']): Promise<void> {
  const written: string[] = []
  try {
    for (const [name, bytes] of changes) {
      await put(join(folder, name), bytes)
      written.unshift(name)
    }
  } catch (error) {
    for (const name of written) await put(join(folder, name), before.get(name))
    throw error
  }
}
