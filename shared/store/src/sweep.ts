import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs'
import { readdir, rm } from 'node:fs/promises'
import { basename, dirname, join, parse } from 'node:path'
import { readText, STAGED } from './files.ts'
import { withLock } from './lock.ts'

// Removes what must not stay in the data folder: what a crash has left there, or everything.

/** Larger than any JSON file of the store. */
const MAX_DOCUMENT_BYTES = 16 * 1024 * 1024

const entriesOf = async (folder: string) =>
  existsSync(folder) ? readdir(folder, { withFileTypes: true }) : []
/** A broken link is none, and neither is a file that has just been removed. */
const isDirectory = (path: string) =>
  existsSync(path) && statSync(path, { throwIfNoEntry: false })?.isDirectory()

/** Removes the copies that interrupted writes left. The lock waits out a write that is merely under way. */
export async function sweepStaged(folder: string, followLinks = true): Promise<void> {
  for (const entry of await entriesOf(folder)) {
    const path = join(folder, entry.name)
    const target = STAGED.exec(entry.name)?.[1]
    if (target) await withLock(join(folder, target), () => rm(path, { force: true }))
    else if (entry.isDirectory()) await sweepStaged(path, followLinks)
    else if (followLinks && entry.isSymbolicLink() && isDirectory(path)) await sweepStaged(path, false)
  }
}

/** A link may lead among the user's own files, so behind one only what has the form of the store's files goes. */
function looksStored(path: string): boolean {
  const name = basename(path)
  if (name.startsWith('.')) return STAGED.test(name) || existsSync(join(dirname(path), `.${name}.lock`))
  if (name.endsWith('.jsonl') || name === 'persona.yaml') return true
  try {
    return (
      name.endsWith('.json') && /^\{\s*"version":\s*\d+\s*[,}]/.test(readText(path, MAX_DOCUMENT_BYTES) ?? '')
    )
  } catch {
    return false
  }
}

const removeLocked = (path: string, content = path) =>
  withLock(path, () => Promise.all([rm(content, { force: true }), rm(path, { force: true })]))

/** Returns what is left: the file if it is the user's, or else the copies that other programs made beside it. */
async function removeLinkedFile(link: string): Promise<string[]> {
  const target = realpathSync.native(link)
  const isStored = looksStored(link)
  await removeLocked(link, isStored ? target : link)
  if (!isStored) return [target]
  const copies = readdirSync(dirname(target)).filter((name) => name.includes(parse(target).name))
  return copies.map((name) => join(dirname(target), name))
}

/** Behind a link it stays at the top, since the link may lead to a folder that holds much else. */
async function empty(folder: string, keep: readonly string[], isLinked: boolean): Promise<string[]> {
  const left: string[] = []
  for (const entry of await entriesOf(folder)) {
    const path = join(folder, entry.name)
    const isDisposable = entry.name.startsWith('.')
    if (keep.includes(entry.name) || (isDisposable && entry.name.endsWith('.lock'))) continue

    if (isLinked && (isDirectory(path) || !looksStored(path))) {
      left.push(join(realpathSync.native(folder), entry.name))
    } else if (entry.isDirectory()) {
      left.push(...(await empty(path, [], false)))
    } else if (isDirectory(path)) {
      const behind = await empty(path, [], true)
      // An empty folder may stay linked, but what is left in one must not be read again.
      if (behind.length > 0) await rm(path)
      left.push(...behind)
    } else if (entry.isSymbolicLink() && existsSync(path)) {
      left.push(...(await removeLinkedFile(path)))
    } else {
      await (isDisposable ? rm(path, { force: true }) : removeLocked(path))
    }
  }
  return left
}

/**
 * Removes every file but those named in `keep` and the locks, which are empty and may be held. It follows links,
 * and returns the paths behind them that it left alone.
 */
export const emptyFolder = (folder: string, keep: readonly string[] = []) => empty(folder, keep, false)
