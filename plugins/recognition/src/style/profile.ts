import type { Mode } from 'dsh-persona-core-state'
import { BUCKETS, familyTotals } from './features.ts'
import { type Moments, NO_MOMENTS, withValue } from './moments.ts'
import { RHYTHM_BINS } from './rhythm.ts'
import type { Sample } from './sample.ts'
import { type Topics, withTalk } from './topics.ts'

export const BATCH_SIZE = 10
/** Past this many messages the old ones fade, so the profile follows slow change. */
const HORIZON = 400

/** How a message did against the profile before it was learned: the owner's own score distribution. */
export interface Mark {
  readonly mode: Mode
  readonly likeness: number
  readonly evidence?: number
}

/** Up to ten messages, pooled: each array holds one entry for every occurrence of a bucket. */
export interface Batch {
  readonly messages: number
  readonly style: Uint16Array
  readonly terms: Uint16Array
  readonly rhythm: Uint16Array
  readonly marks: readonly Mark[]
}

export interface Register {
  readonly likeness: Moments
  readonly evidence: Moments
}

/** How the owner writes one language on one device. */
export interface Profile {
  readonly messages: number
  readonly style: Float32Array
  /** Of `style`, by family. */
  readonly totals: readonly number[]
  readonly topics: Topics
  readonly rhythm: Float32Array
  readonly registers: Readonly<Record<Mode, Register>>
  /** Not learned yet, in case they turn out to be a guest's: a full batch, then the one being filled. */
  readonly waiting: readonly [Batch, Batch]
}

const NONE = new Uint16Array()
const NO_BATCH: Batch = { messages: 0, style: NONE, terms: NONE, rhythm: NONE, marks: [] }
const NO_REGISTER: Register = { likeness: NO_MOMENTS, evidence: NO_MOMENTS }

export const NO_PROFILE: Profile = {
  messages: 0,
  style: new Float32Array(BUCKETS),
  totals: [],
  topics: [],
  rhythm: new Float32Array(RHYTHM_BINS),
  registers: { work: NO_REGISTER, chat: NO_REGISTER },
  waiting: [NO_BATCH, NO_BATCH],
}

export const messagesIn = ({ messages, waiting: [held, fresh] }: Profile): number =>
  messages + held.messages + fresh.messages

export const withoutWaiting = (profile: Profile): Profile => ({ ...profile, waiting: NO_PROFILE.waiting })

/** A message is learned only after at least ten more have passed for the owner's. */
export function withSample(profile: Profile, sample: Sample, mark: Mark | undefined): Profile {
  const [held, fresh] = profile.waiting
  const batch = {
    messages: fresh.messages + 1,
    style: concat(fresh.style, ...sample.features.buckets),
    terms: concat(fresh.terms, sample.terms),
    rhythm: concat(fresh.rhythm, sample.rhythm),
    marks: mark ? [...fresh.marks, mark] : fresh.marks,
  }
  if (batch.messages < BATCH_SIZE) return { ...profile, waiting: [held, batch] }
  return { ...withBatch(profile, held), waiting: [batch, NO_BATCH] }
}

function withBatch(profile: Profile, batch: Batch): Profile {
  const kept = Math.min(1, (HORIZON - batch.messages) / Math.max(1, Math.min(HORIZON, profile.messages)))
  // What recurs within one stretch of talk is mostly its subject. A habit recurs across them.
  const style = added(profile.style, kept, batch.style, Math.sqrt)
  const registers = { ...profile.registers }
  for (const { mode, likeness, evidence } of batch.marks) {
    const before = registers[mode]
    registers[mode] = {
      likeness: withValue(before.likeness, likeness),
      evidence: evidence === undefined ? before.evidence : withValue(before.evidence, evidence),
    }
  }
  return {
    ...profile,
    messages: profile.messages + batch.messages,
    style,
    totals: familyTotals(style),
    topics: withTalk(profile.topics, batch.terms),
    rhythm: added(profile.rhythm, kept, batch.rhythm, (count) => count),
    registers,
  }
}

function added(table: Float32Array, kept: number, buckets: Uint16Array, worth: (count: number) => number) {
  const counts = new Map<number, number>()
  for (const bucket of buckets) counts.set(bucket, (counts.get(bucket) ?? 0) + 1)
  const next = kept === 1 ? table.slice() : table.map((value) => value * kept)
  for (const [bucket, count] of counts) next[bucket] = (next[bucket] ?? 0) + worth(count)
  return next
}

function concat(...parts: Uint16Array[]): Uint16Array {
  const whole = new Uint16Array(parts.reduce((length, part) => length + part.length, 0))
  let at = 0
  for (const part of parts) {
    whole.set(part, at)
    at += part.length
  }
  return whole
}
