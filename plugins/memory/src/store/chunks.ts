import { createReadStream } from 'node:fs'
import { crc32 } from 'node:zlib'

const highWaterMark = 256 * 1024

/** Of a file's first `size` bytes. */
export async function checksumOf(path: string, size: number): Promise<number> {
  let checksum = 0
  if (size === 0) return checksum
  for await (const chunk of createReadStream(path, { end: size - 1, highWaterMark }))
    checksum = crc32(chunk, checksum)
  return checksum
}

/** A file's bytes from `start` on, in pieces that end where lines do. */
export async function* wholeLines(path: string, start: number): AsyncGenerator<Buffer> {
  let open: Buffer[] = []
  for await (const chunk of createReadStream(path, { start, highWaterMark }) as AsyncIterable<Buffer>) {
    const end = chunk.lastIndexOf(0x0a) + 1
    if (end > 0) yield Buffer.concat([...open, chunk.subarray(0, end)])
    open = [...(end > 0 ? [] : open), chunk.subarray(end)]
  }
  const last = Buffer.concat(open)
  if (last.length > 0) yield last
}
