import { isUtf8 } from 'node:buffer'
import { randomUUID } from 'node:crypto'
import { readFileSync, statSync } from 'node:fs'
import { mkdir, open, realpath, rm, writeFile } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { fileMessages } from './languages/file-messages.ts'
import { renameWithRetry } from './rename.ts'

// Reads and writes single files so that neither a crash nor a full disk leaves half of one.

const FILE_MODE = 0o600

/** A staged copy has a name that cannot be the user's own, so that one left by a crash can safely be swept. */
export const STAGED = /^\.(.+)\.[\da-f-]{36}\.staged$/

export async function makeFolderFor(path: string): Promise<void> {
  await mkdir(dirname(path), { recursive: true, mode: 0o700 })
}

function statOf(path: string) {
  return statSync(path, { throwIfNoEntry: false })
}

/** Changes whenever the file does, whoever wrote it. Empty for a file that is missing or out of reach. */
export function stampOf(path: string): string {
  try {
    const stat = statOf(path)
    return stat ? `${stat.ino}:${stat.size}:${stat.mtimeMs}:${stat.ctimeMs}` : ''
  } catch {
    return ''
  }
}

export function refuseOversize(path: string, bytes: number, maxBytes: number): void {
  if (bytes > maxBytes) throw new Error(fileMessages().oversize(basename(path), Math.round(maxBytes / 1024)))
}

/** Callers tell it by the code that `TextDecoder` gives the same fault. */
class NotUtf8Error extends TypeError {
  readonly code = 'ERR_ENCODING_INVALID_ENCODED_DATA'

  constructor() {
    super(fileMessages().notUtf8)
  }
}

/** A UTF-8 file's text without its BOM, or nothing if it is missing. Throws on other encodings and past the limit. */
export function readText(path: string, maxBytes: number): string | undefined {
  const stat = statOf(path)
  if (!stat) return undefined
  refuseOversize(path, stat.size, maxBytes)
  const bytes = readFileSync(path)
  if (!isUtf8(bytes)) throw new NotUtf8Error()
  return new TextDecoder().decode(bytes)
}

/**
 * Replaces the file whole or not at all, and returns once it is on disk. In the data folder, call it under the
 * file's lock, or a sweep may take its staged copy.
 */
export async function writeAtomic(path: string, content: string | Uint8Array): Promise<void> {
  await makeFolderFor(path)
  const target = await realpath(path).catch(() => path)
  const staged = join(dirname(target), `.${basename(target)}.${randomUUID()}.staged`)
  try {
    await writeFile(staged, content, { mode: FILE_MODE, flush: true })
    await renameWithRetry(staged, target)
  } catch (error) {
    await rm(staged, { force: true })
    throw error
  }
  // The rename lives in the folder. Windows cannot open one, and journals renames by itself.
  if (process.platform === 'win32') return
  const folder = await open(dirname(target), 'r')
  await folder.sync().finally(() => folder.close())
}

/** Appends whole lines and returns once they are on disk. Call it under the file's lock. */
export async function appendFlushed(path: string, lines: readonly string[]): Promise<void> {
  await makeFolderFor(path)
  const file = await open(path, 'a+', FILE_MODE)
  try {
    const { size } = await file.stat()
    // An editor or a crash may have left the last line open, and it must not swallow ours.
    const { buffer } = await file.read(Buffer.from('\n'), 0, 1, Math.max(0, size - 1))
    const opening = buffer.toString() === '\n' ? '' : '\n'
    try {
      await file.appendFile(`${opening}${lines.join('\n')}\n`)
      await file.datasync()
    } catch (error) {
      // A full disk takes half a line.
      await file.truncate(size).catch(() => {})
      throw error
    }
  } finally {
    await file.close()
  }
}
