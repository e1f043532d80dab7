// A profile as JSON, with its tables packed.

import * as v from 'valibot'
import { BUCKETS, familyTotals } from '../style/features.ts'
import { BATCH_SIZE, type Batch, type Profile } from '../style/profile.ts'
import { RHYTHM_BINS } from '../style/rhythm.ts'
import { MAX_TOPICS, TERM_BUCKETS } from '../style/topics.ts'

/** Tables are stored as 16-bit fixed-point numbers, in base64. */
const COUNT_UNIT = 128
const COSINE_UNIT = 65_535

const pack = (numbers: Uint16Array) => Buffer.from(numbers.buffer).toString('base64')
const unpack = (text: string) => new Uint16Array(new Uint8Array(Buffer.from(text, 'base64')).buffer)

// This runs after every turn, and a typed array's `map` is several times slower than a loop.
function packTable(table: Float32Array, unit: number): string {
  const numbers = new Uint16Array(table.length)
  for (let at = 0; at < table.length; at++) numbers[at] = Math.fround((table[at] as number) * unit + 0.5)
  return pack(numbers)
}

function unpackTable(text: string, unit: number): Float32Array {
  const table = new Float32Array(unpack(text))
  for (let at = 0; at < table.length; at++) (table[at] as number) /= unit
  return table
}

const bytesIn = (text: string) => Buffer.from(text, 'base64').length
const Numbers = v.pipe(
  v.string(),
  v.check((text) => bytesIn(text) % 2 === 0, 'is not a list of 16-bit numbers'),
)
const table = (size: number) =>
  v.pipe(
    v.string(),
    v.check((text) => bytesIn(text) === 2 * size, `does not hold ${size} numbers`),
  )
const Amount = v.pipe(v.number(), v.minValue(0))
const RunningStats = v.object({ count: Amount, mean: v.number(), variance: Amount })
const ModeStats = v.object({ likeness: RunningStats, evidence: RunningStats })
const MessageScore = v.object({
  mode: v.picklist(['work', 'chat']),
  likeness: v.number(),
  evidence: v.optional(v.number()),
})
const StoredBatch = v.object({
  messages: Amount,
  style: Numbers,
  terms: Numbers,
  rhythm: Numbers,
  marks: v.pipe(v.array(MessageScore), v.maxLength(BATCH_SIZE)),
})

const StoredProfile = v.object({
  messages: Amount,
  registers: v.object({ work: ModeStats, chat: ModeStats }),
  rhythm: table(RHYTHM_BINS),
  topics: v.pipe(v.array(table(TERM_BUCKETS)), v.maxLength(MAX_TOPICS)),
  style: table(BUCKETS),
  waiting: v.tuple([StoredBatch, StoredBatch]),
})
export type StoredProfile = v.InferOutput<typeof StoredProfile>

export const PROFILE_FORMAT = {
  version: 1,
  schema: v.object({ profile: v.nullable(StoredProfile) }),
  initial: { profile: null },
}

export function toStoredProfile({
  messages,
  registers,
  rhythm,
  topics,
  style,
  waiting,
}: Profile): StoredProfile {
  // Sorting pools the messages: nothing shows which bucket came from which.
  const batch = ({ messages, style, terms, rhythm, marks }: Batch) => ({
    messages,
    style: pack(style.toSorted()),
    terms: pack(terms.toSorted()),
    rhythm: pack(rhythm.toSorted()),
    marks: [...marks],
  })
  return {
    messages,
    registers,
    rhythm: packTable(rhythm, COUNT_UNIT),
    topics: topics.map((topic) => packTable(topic, COSINE_UNIT)),
    style: packTable(style, COUNT_UNIT),
    waiting: [batch(waiting[0]), batch(waiting[1])],
  }
}

export function fromStoredProfile({
  messages,
  registers,
  rhythm,
  topics,
  waiting,
  ...rest
}: StoredProfile): Profile {
  const batch = ({ style, terms, rhythm, ...plain }: StoredProfile['waiting'][0]) => ({
    ...plain,
    style: unpack(style),
    terms: unpack(terms),
    rhythm: unpack(rhythm),
  })
  const style = unpackTable(rest.style, COUNT_UNIT)
  return {
    messages,
    registers,
    rhythm: unpackTable(rhythm, COUNT_UNIT),
    topics: topics.map((topic) => unpackTable(topic, COSINE_UNIT)),
    style,
    totals: familyTotals(style),
    waiting: [batch(waiting[0]), batch(waiting[1])],
  }
}
