import { promisify } from 'node:util'
import { gunzip, gzip } from 'node:zlib'
import type { Files } from '@persona-core/store'
import * as v from 'valibot'
import { MAX_BACKUP_MB, MAX_DATA_MB, MAX_FILES, MB } from './limits.ts'

export interface Backup {
  readonly at: number
  readonly files: Files
}

const FORMAT = 'dsh-persona-core backup'
const VERSION = 1
/** Base64 adds a third; the rest is room for the paths. */
const MAX_JSON_BYTES = MAX_DATA_MB * MB * 1.4

export const TOO_LARGE = `A backup may be at most ${MAX_BACKUP_MB} MB, and hold at most ${MAX_DATA_MB} MB in ${MAX_FILES} files.`
const NOT_A_BACKUP = 'This is not a backup made by dsh-persona-core, or it is damaged.'

const Header = v.object({ format: v.literal(FORMAT), version: v.number() })
const Body = v.object({
  at: v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)),
  files: v.pipe(v.array(v.object({ path: v.string(), base64: v.string() })), v.nonEmpty()),
})

/** No part may leave the folder, or pose as a disposable file or a lock, on any system. */
const isSafe = (path: string) => path.split('/').every((part) => /^[^.\\:\p{Cc}][^\\:\p{Cc}]*$/u.test(part))

function checkPaths(paths: readonly string[]): void {
  if (paths.length > MAX_FILES) throw new Error(TOO_LARGE)
  const unsafe = paths.find((path) => !isSafe(path))
  if (unsafe !== undefined) throw new Error(`A backup cannot hold a file named ${JSON.stringify(unsafe)}.`)
}

/** Gzipped JSON. Gzip's checksum is what later tells a damaged file from a whole one. */
export async function pack({ at, files }: Backup): Promise<Buffer> {
  checkPaths([...files.keys()])
  const entries = [...files].map(([path, bytes]) => ({ path, base64: bytes.toString('base64') }))
  const packed = await promisify(gzip)(
    JSON.stringify({ format: FORMAT, version: VERSION, at, files: entries }),
  )
  if (packed.length > MAX_BACKUP_MB * MB) throw new Error(TOO_LARGE)
  return packed
}

/** Throws unless every part of the backup is sound. */
export async function unpack(bytes: Uint8Array): Promise<Backup> {
  const json: unknown = await promisify(gunzip)(bytes, { maxOutputLength: Math.ceil(MAX_JSON_BYTES) })
    .then((text) => JSON.parse(text.toString()))
    .catch((cause) => {
      throw new Error(cause.code === 'ERR_BUFFER_TOO_LARGE' ? TOO_LARGE : NOT_A_BACKUP, { cause })
    })
  if (!v.is(Header, json)) throw new Error(NOT_A_BACKUP)
  if (json.version > VERSION) throw new Error('This backup needs a newer version of dsh-persona-core.')
  if (!v.is(Body, json)) throw new Error(NOT_A_BACKUP)

  checkPaths(json.files.map(({ path }) => path))
  const files = new Map(json.files.map(({ path, base64 }) => [path, Buffer.from(base64, 'base64')]))
  // Node skips what is not base64 without a word, and a Map drops a repeated path.
  const whole = json.files.every(({ path, base64 }) => files.get(path)?.toString('base64') === base64)
  if (!whole) throw new Error(NOT_A_BACKUP)
  return { at: json.at, files }
}
