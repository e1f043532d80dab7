import { promisify } from 'node:util'
import { constants, gunzip, gunzipSync, gzip } from 'node:zlib'
import type { Backup } from 'dsh-persona-core-state'
import * as v from 'valibot'
import { dataMessages } from '../languages/data-messages.ts'
import { MAX_BACKUP_MB, MAX_DATA_MB, MAX_FILES, MB } from './limits.ts'

const FORMAT = 'dsh-persona-core backup'
const VERSION = 1
/** Base64 adds a third; the rest is room for the paths. */
const MAX_JSON_BYTES = MAX_DATA_MB * MB * 1.4

export const tooLarge = (): string => dataMessages().tooLarge(MAX_BACKUP_MB, MAX_DATA_MB, MAX_FILES)
const notABackup = () => dataMessages().notABackup

const Header = v.object({ format: v.literal(FORMAT), version: v.number() })
const Body = v.object({
  at: v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)),
  files: v.pipe(v.array(v.object({ path: v.string(), base64: v.string() })), v.nonEmpty()),
})

/** No part may leave the folder, or pose as a disposable file or a lock, on any system. */
export const isPortable = (path: string) =>
  path.split('/').every((part) => /^[^.\\:\p{Cc}][^\\:\p{Cc}]*$/u.test(part))

function checkPaths(paths: readonly string[]): void {
  if (paths.length > MAX_FILES) throw new Error(tooLarge())
  const unsafe = paths.find((path) => !isPortable(path))
  if (unsafe !== undefined) throw new Error(dataMessages().badName(JSON.stringify(unsafe)))
}

/** Gzipped JSON. Gzip's checksum is what later tells a damaged file from a whole one. */
export async function pack({ at, files }: Backup): Promise<Buffer> {
  checkPaths([...files.keys()])
  const entries = [...files].map(([path, bytes]) => ({ path, base64: bytes.toString('base64') }))
  const packed = await promisify(gzip)(
    JSON.stringify({ format: FORMAT, version: VERSION, at, files: entries }),
  )
  if (packed.length > MAX_BACKUP_MB * MB) throw new Error(tooLarge())
  return packed
}

/** Enough of a gzip file to hold its tables and the first words. */
export const HEAD_BYTES = 1024

/** Whether a file that begins with these bytes is a backup, whatever it is called. */
export function startsAsBackup(head: Uint8Array): boolean {
  try {
    return gunzipSync(head, { finishFlush: constants.Z_SYNC_FLUSH }).includes(FORMAT)
  } catch {
    return false
  }
}

/** Throws unless every part of the backup is sound. */
export async function unpack(bytes: Uint8Array): Promise<Backup> {
  const json: unknown = await promisify(gunzip)(bytes, { maxOutputLength: Math.ceil(MAX_JSON_BYTES) })
    .then((text) => JSON.parse(text.toString()))
    .catch((cause) => {
      throw new Error(cause.code === 'ERR_BUFFER_TOO_LARGE' ? tooLarge() : notABackup(), { cause })
    })
  if (!v.is(Header, json)) throw new Error(notABackup())
  if (json.version > VERSION) throw new Error(dataMessages().newerBackup)
  if (!v.is(Body, json)) throw new Error(notABackup())

  checkPaths(json.files.map(({ path }) => path))
  const files = new Map(json.files.map(({ path, base64 }) => [path, Buffer.from(base64, 'base64')]))
  // Node skips what is not base64 without a word, and a Map drops a repeated path.
  const whole = json.files.every(({ path, base64 }) => files.get(path)?.toString('base64') === base64)
  if (!whole) throw new Error(notABackup())
  return { at: json.at, files }
}
