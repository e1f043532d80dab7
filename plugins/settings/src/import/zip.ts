import { importMessages } from '../languages/import-messages.ts'

const SIGNATURE = Buffer.from('PK\x03\x04', 'latin1')
/** Deflate expands at most a thousandfold, so no step unpacks more than 16 MB, whatever the headers claim. */
const STEP_BYTES = 16 * 1024

export const isZip = (bytes: Uint8Array) => SIGNATURE.equals(bytes.subarray(0, SIGNATURE.length))

/** One file of the archive, or nothing if there is none of that name. No other file is unpacked. */
export async function readZipEntry(
  zip: Uint8Array,
  name: string,
  maxBytes: number,
): Promise<Buffer | undefined> {
  const { Unzip, UnzipInflate } = await import('fflate')
  const { causes } = importMessages()
  const parts: Uint8Array[] = []
  const entry = { isFound: false, isComplete: false, size: 0 }

  const unzip = new Unzip((file) => {
    if (file.name !== name || entry.isFound) return
    entry.isFound = true
    file.ondata = (error, part, isLast) => {
      if (error) throw error
      parts.push(part)
      entry.size += part.length
      entry.isComplete = isLast
    }
    file.start()
  })
  unzip.register(UnzipInflate)

  try {
    for (let at = 0; at < zip.length && !entry.isComplete && entry.size <= maxBytes; at += STEP_BYTES)
      unzip.push(zip.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= zip.length)
  } catch (error) {
    if (!entry.isComplete) throw new Error(causes.damaged, { cause: error })
  }
  if (entry.size > maxBytes) throw new Error(causes.unpacksTooLarge(maxBytes / 2 ** 20))
  if (entry.isFound && !entry.isComplete) throw new Error(causes.damaged)
  return entry.isFound ? Buffer.concat(parts) : undefined
}
