import { inflateSync } from 'node:zlib'
import { importMessages } from '../languages/import-messages.ts'

const SIGNATURE = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a])
/** A chunk's length and type come before its data, and its checksum after. */
const HEADER = 8
const CHECKSUM = 4

export const isPng = (bytes: Uint8Array) => SIGNATURE.equals(bytes.subarray(0, SIGNATURE.length))

/** The text under the first of `keywords` (lower case) that the image has. No other chunk is decompressed. */
export function readPngText(
  bytes: Uint8Array,
  keywords: readonly string[],
  maxBytes: number,
): string | undefined {
  const png = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength)
  const found = new Map<string, { type: string; body: Buffer }>()
  for (let at = SIGNATURE.length; at + HEADER <= png.length; ) {
    const type = png.toString('latin1', at + 4, at + HEADER)
    if (!/^[A-Za-z]{4}$/.test(type)) break
    const end = at + HEADER + png.readUInt32BE(at)
    if (['tEXt', 'zTXt', 'iTXt'].includes(type)) {
      if (end > png.length) throw new Error(importMessages().causes.pngCutShort)
      const data = png.subarray(at + HEADER, end)
      const keyword = data.toString('latin1', 0, Math.min(data.indexOf(0), 80)).toLowerCase()
      if (keywords.includes(keyword)) found.set(keyword, { type, body: data.subarray(keyword.length + 1) })
    }
    at = end + CHECKSUM
  }
  const chunk = keywords.map((keyword) => found.get(keyword)).find(Boolean)
  return chunk && textOf(chunk.type, chunk.body, maxBytes).toString('utf8')
}

function textOf(type: string, body: Buffer, maxBytes: number): Buffer {
  if (type === 'tEXt') return body
  if (type === 'zTXt') return inflate(body.subarray(1), maxBytes)
  // iTXt: a compression flag and method, a language tag and a translated keyword, then the text.
  const text = body.subarray(body.indexOf(0, body.indexOf(0, 2) + 1) + 1)
  return body[0] ? inflate(text, maxBytes) : text
}

function inflate(data: Buffer, maxOutputLength: number): Buffer {
  try {
    return inflateSync(data, { maxOutputLength })
  } catch (error) {
    const { unpacksTooLarge, damaged } = importMessages().causes
    throw new Error(error instanceof RangeError ? unpacksTooLarge(maxOutputLength / 2 ** 20) : damaged)
  }
}
