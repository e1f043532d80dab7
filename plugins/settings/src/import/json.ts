import { importMessages } from '../languages/import-messages.ts'

const MAX_JSON_MB = 8
export const MAX_JSON_BYTES = MAX_JSON_MB * 2 ** 20

export function readJson(bytes: Uint8Array): unknown {
  const { causes } = importMessages()
  if (bytes.length > MAX_JSON_BYTES) throw new Error(causes.tooLarge(MAX_JSON_MB))
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes))
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw new Error(causes.notUtf8, { cause: error })
    throw new Error(causes.notJson(/\(line (\d+)/.exec(error.message)?.[1]), { cause: error })
  }
}

/**
 * Whether the bytes are a JSON object that `fits`. One that cannot be read is claimed if it mentions one of
 * `keys`, so that the user learns what is wrong with it.
 */
export function isJsonOf(
  bytes: Uint8Array,
  keys: readonly string[],
  fits: (json: object) => boolean,
): boolean {
  try {
    const json = readJson(bytes)
    return typeof json === 'object' && json !== null && fits(json)
  } catch {
    const head = Buffer.from(bytes.subarray(0, MAX_JSON_BYTES))
    return keys.some((key) => head.includes(`"${key}":`))
  }
}
