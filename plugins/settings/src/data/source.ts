// Where a backup comes from: a path that was typed, or an upload.
import { readFile, stat } from 'node:fs/promises'
import type { Backup } from 'dsh-persona-core-state'
import * as v from 'valibot'
import { dataMessages } from '../languages/data-messages.ts'
import { tooLarge, unpack } from './archive.ts'
import { resolveTyped, TypedPath } from './arguments.ts'
import { MAX_BACKUP_MB, MB } from './limits.ts'
import type { BackupSource } from './types.ts'

const MAX_BYTES = MAX_BACKUP_MB * MB

/** The input of an action that takes a backup, and these options. */
export const withSource = <Options extends v.ObjectEntries>(options: Options) =>
  v.union([
    v.object({ path: TypedPath, ...options }),
    v.object({ base64: v.pipe(v.string(), v.maxLength(Math.ceil(MAX_BYTES / 3) * 4, tooLarge)), ...options }),
  ])

export async function openBackup(source: BackupSource, cwd: string): Promise<Backup> {
  if ('base64' in source) return unpack(Buffer.from(source.base64, 'base64'))
  const path = resolveTyped(cwd, source.path)
  const found = await stat(path).catch(() => undefined)
  if (!found?.isFile()) throw new Error(dataMessages().noFile(path))
  if (found.size > MAX_BYTES) throw new Error(tooLarge())
  return unpack(await readFile(path))
}

export const dateOf = (at: number): string => new Date(at).toLocaleString('sv')
