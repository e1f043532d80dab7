import { existsSync } from 'node:fs'
import { readFile, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { stampOf, writeAtomic } from '@persona-core/store'
import { appearanceMessages } from '../languages/appearance-messages.ts'

/** Room for a character card at full size. The page fetches it once after each change. */
const MAX_PICTURE_MB = 8

const SIGNATURE = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a])
/** A chunk's length and type come before its data, and its checksum after. */
const CHUNK_FRAME = 12
/** What it takes to draw a still image. The other chunks hold a card's text, a camera's notes or an animation. */
const IMAGE_CHUNKS = new Set(['IHDR', 'PLTE', 'tRNS', 'gAMA', 'cHRM', 'sRGB', 'IDAT', 'IEND'])

/** The same image with nothing else in the file, or nothing if this is not a whole PNG. */
function imageOnly(bytes: Uint8Array): Buffer | undefined {
  const png = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength)
  if (!SIGNATURE.equals(png.subarray(0, SIGNATURE.length))) return undefined
  const kept = [SIGNATURE as Buffer]
  let hasPixels = false
  for (let at = SIGNATURE.length; at + CHUNK_FRAME <= png.length; ) {
    const type = png.toString('latin1', at + 4, at + 8)
    const end = at + CHUNK_FRAME + png.readUInt32BE(at)
    if (IMAGE_CHUNKS.has(type)) kept.push(png.subarray(at, end))
    hasPixels ||= type === 'IDAT'
    if (type === 'IEND') return hasPixels ? Buffer.concat(kept) : undefined
    at = end
  }
  return undefined
}

/** `picture.png` in the data folder. */
export function openPicture(dataDir: string) {
  const path = join(dataDir, 'picture.png')
  return {
    revision: () => (existsSync(path) ? stampOf(path) : null),
    read: () => readFile(path, 'base64').catch(() => null),
    remove: () => rm(path, { force: true }),
    async set(png: Uint8Array): Promise<void> {
      const image = imageOnly(png)
      if (!image) throw new Error(appearanceMessages().notPng)
      if (image.length > MAX_PICTURE_MB * 2 ** 20)
        throw new Error(appearanceMessages().pictureTooLarge(MAX_PICTURE_MB))
      await writeAtomic(path, image)
    },
  }
}

export type Picture = ReturnType<typeof openPicture>
