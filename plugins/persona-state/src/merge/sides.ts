// How a layer reads and writes JSON files during a merge, when they are bytes and not on disk.
import { DEFAULT_MAX_BYTES, type DocumentFormat, decode, encode } from '@persona-core/store'
import type { Backup, MergeSide } from '../contract/index.ts'
import { mergeMessages } from '../languages/merge-messages.ts'
import { messageOf } from '../runtime/failures.ts'

export function sideOf({ at, files }: Backup, whose: 'ours' | 'theirs'): MergeSide {
  return {
    at,
    files,
    document(path, format) {
      const bytes = files.get(path)
      try {
        return bytes
          ? decode(format, new TextDecoder('utf-8', { fatal: true }).decode(bytes))
          : format.initial
      } catch (cause) {
        throw new Error(mergeMessages().unreadable[whose](path, messageOf(cause)), { cause })
      }
    },
  }
}

export function encodeDocument<T>(format: DocumentFormat<T>, value: T): Buffer {
  const bytes = Buffer.from(`${encode(format, value, 2)}\n`)
  if (bytes.length > (format.maxBytes ?? DEFAULT_MAX_BYTES)) throw new Error(mergeMessages().tooLarge)
  return bytes
}
