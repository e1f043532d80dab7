// Reads the typing habits of a message: length, punctuation, scripts, openings, endings and wording.

/** A message as the habits it shows. Each is hashed into its family's range of buckets, and counts once. */
export interface Features {
  /** By family, in the order of `FAMILIES`. */
  readonly buckets: readonly Uint16Array[]
  readonly size: number
}

/** A message in several degrees of abstraction, each between a start and an end mark. */
interface Views {
  readonly text: string
  /** Content words masked, which leaves particles, endings and function words. */
  readonly frame: string
  /** The frame with its punctuation and drawn-out vowels levelled: the wording alone. */
  readonly wording: string
  /** A letter for each run of one script or case. */
  readonly shape: string
  /** Punctuation, emoji and line breaks alone. */
  readonly punctuation: string
}

/** A long message says no more about its writer than its two ends do. */
const EDGE_LENGTH = 120

const CONTENT = /[ァ-ヺ][ァ-ヺー]*|[\p{sc=Han}々]+|[A-Za-z]{5,}/gu
const WORD = /[A-Za-z']+|[ァ-ヺー]+|[\p{sc=Han}々]+[ぁ-ゖ]?/gu
const CLAUSE = /[^、。，！？!?,.…\n]+[、。，！？!?,.…\s]*/g
const LETTER_AND_MARKS = /[\p{L}\d](?:[^\p{L}\d]|ー)+/gu
const PUNCTUATION = /(?:[^\p{L}\d]|ー)+/gu
const SCRIPTS = [
  [/\p{Ll}+/gu, 'a'],
  [/\p{Lu}+/gu, 'A'],
  [/[ぁ-ゖ]+/g, 'h'],
  [/[ァ-ヺ]+/g, 'k'],
  [/[\p{sc=Han}\p{sc=Hangul}々]+/gu, 'K'],
  [/\d+/g, '0'],
  [/\p{Emoji_Presentation}/gu, 'E'],
] as const

const grams = (text: string, ...sizes: number[]) =>
  sizes.flatMap((size) =>
    Array.from({ length: text.length - size + 1 }, (_, at) => text.slice(at, at + size)),
  )
const all = (text: string, pattern: RegExp) => text.slice(1, -1).match(pattern) ?? []
const heads = (text: string, ...sizes: number[]) => sizes.map((size) => text.slice(0, size))
const tails = (text: string, ...sizes: number[]) => sizes.map((size) => text.slice(-size))

/** Stored profiles and the fitted models both depend on this table: a change needs a new version of each. */
const FAMILIES: readonly { readonly width: number; of(views: Views): string[] }[] = [
  { width: 64, of: ({ text }) => [String(Math.floor(2 * Math.log2(text.length - 1)))] },
  { width: 512, of: ({ punctuation }) => grams(punctuation, 2, 3) },
  { width: 1024, of: ({ punctuation }) => [...tails(punctuation, 2, 3, 4), ...heads(punctuation, 12)] },
  { width: 1024, of: ({ shape }) => grams(shape, 2, 3, 4) },
  { width: 2048, of: ({ text }) => heads(text, 2, 3, 4, 6) },
  { width: 2048, of: ({ text }) => tails(text, 3, 4, 5) },
  { width: 4096, of: ({ frame }) => all(frame, CLAUSE).flatMap((clause) => tails(clause, 2, 3, 4, 6)) },
  { width: 1024, of: ({ frame }) => all(frame, LETTER_AND_MARKS) },
  { width: 2048, of: ({ text }) => [...text.slice(1, -1)] },
  { width: 4096, of: ({ text }) => grams(text, 2) },
  { width: 4096, of: ({ text }) => grams(text, 3) },
  { width: 4096, of: ({ frame }) => grams(frame, 3, 4) },
  { width: 2048, of: ({ wording }) => grams(wording, 2) },
  { width: 4096, of: ({ wording }) => grams(wording, 3, 4) },
  { width: 4096, of: ({ text }) => all(text, WORD) },
]

export const FAMILY_COUNT = FAMILIES.length
/** Where each family's buckets start, and after the last, where they all end. */
const STARTS = [0]
for (const { width } of FAMILIES) STARTS.push((STARTS.at(-1) ?? 0) + width)
export const BUCKETS = STARTS.at(-1) ?? 0

/** FNV-1a, with its high bits folded in. */
export function hash(text: string): number {
  let value = 0x811c9dc5
  for (let at = 0; at < text.length; at++) value = Math.imul(value ^ text.charCodeAt(at), 0x01000193)
  return (value ^ (value >>> 15)) >>> 0
}

export function featuresOf(prose: string): Features {
  const kept =
    prose.length > 2 * EDGE_LENGTH ? prose.slice(0, EDGE_LENGTH) + prose.slice(-EDGE_LENGTH) : prose
  const text = `^${kept}$`
  const shape = SCRIPTS.reduce((rest, [script, letter]) => rest.replace(script, letter), text)
  const punctuation = shape.replace(/[aAhkK0]+(?: [aAhkK0]+)*/g, 'x')
  const frame = text.replace(CONTENT, 'K')
  const views = { text, shape, punctuation, frame, wording: frame.replace(PUNCTUATION, '_') }
  const buckets = FAMILIES.map(({ width, of }, family) =>
    Uint16Array.from(new Set(of(views).map((habit) => (STARTS[family] ?? 0) + (hash(habit) % width)))),
  )
  return { buckets, size: buckets.reduce((size, { length }) => size + length, 0) }
}

/** The sum of each family's part of a table that has a number for every bucket. */
export function familyTotals(table: Float32Array): number[] {
  return FAMILIES.map((_, family) => {
    let total = 0
    for (const value of table.subarray(STARTS[family], STARTS[family + 1])) total += value
    return total
  })
}
