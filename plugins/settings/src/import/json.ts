export const MAX_JSON_BYTES = 8 * 2 ** 20

const decode = (bytes: Uint8Array) => new TextDecoder('utf-8', { fatal: true }).decode(bytes)

export function readJson(bytes: Uint8Array): unknown {
  if (bytes.length > MAX_JSON_BYTES) throw new Error(`it is over the limit of ${MAX_JSON_BYTES / 2 ** 20} MB`)
  try {
    return JSON.parse(decode(bytes))
  } catch (error) {
    throw new Error(`it is not valid JSON in UTF-8 (${(error as Error).message})`)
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
