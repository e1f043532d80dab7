// What has been learned of the owner's typing, and how a message is added to it.

import type { Mode } from 'dsh-persona-core-state'
import { BUCKETS, familyTotals } from './features.ts'
import { RHYTHM_BINS } from './rhythm.ts'
import { EMPTY_STATS, type RunningStats, withValue } from './running-stats.ts'
import type { Sample } from './sample.ts'
import { type Topics, withTerms } from './topics.ts'

/** One window of evidence, so that the messages that raised a doubt are still waiting when it is raised. */
export const BATCH_SIZE = 10
/** Past this many messages the old ones fade, so the profile follows slow change. */
const HORIZON = 400

/** How a message did against the profile before it was learned: the owner's own score distribution. */
export interface MessageScore {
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
  /** The scores of its messages, under the name that stored profiles use. */
  readonly marks: readonly MessageScore[]
}

export interface ModeStats {
  readonly likeness: RunningStats
  readonly evidence: RunningStats
}

/** How the owner writes one language on one device. */
export interface Profile {
  readonly messages: number
  readonly style: Float32Array
  /** Of `style`, by family. */
  readonly totals: readonly number[]
  readonly topics: Topics
  readonly rhythm: Float32Array
  /** The owner's scores in work and in chat, which are calibrated apart. */
  readonly registers: Readonly<Record<Mode, ModeStats>>
  /** Not learned yet, in case they turn out to be a guest's: a full batch, then the one being filled. */
  readonly waiting: readonly [Batch, Batch]
}

const NONE = new Uint16Array()
const NO_BATCH: Batch = { messages: 0, style: NONE, terms: NONE, rhythm: NONE, marks: [] }
const NO_MODE_STATS: ModeStats = { likeness: EMPTY_STATS, evidence: EMPTY_STATS }

export const NO_PROFILE: Profile = {
  messages: 0,
  style: new Float32Array(BUCKETS),
  totals: [],
  topics: [],
  rhythm: new Float32Array(RHYTHM_BINS),
  registers: { work: NO_MODE_STATS, chat: NO_MODE_STATS },
  waiting: [NO_BATCH, NO_BATCH],
}

export const messagesIn = ({ messages, waiting: [fullBatch, openBatch] }: Profile): number =>
  messages + fullBatch.messages + openBatch.messages

export const withoutWaiting = (profile: Profile): Profile => ({ ...profile, waiting: NO_PROFILE.waiting })

/** A message is learned only after at least ten more have passed for the owner's. */
export function withSample(profile: Profile, sample: Sample, score: MessageScore | undefined): Profile {
  const [fullBatch, openBatch] = profile.waiting
  const batch = {
    messages: openBatch.messages + 1,
    style: concat(openBatch.style, ...sample.features.buckets),
    terms: concat(openBatch.terms, sample.terms),
    rhythm: concat(openBatch.rhythm, sample.rhythm),
    marks: score ? [...openBatch.marks, score] : openBatch.marks,
  }
  if (batch.messages < BATCH_SIZE) return { ...profile, waiting: [fullBatch, batch] }
  return { ...withBatch(profile, fullBatch), waiting: [batch, NO_BATCH] }
}

function withBatch(profile: Profile, batch: Batch): Profile {
  const retained = Math.min(1, (HORIZON - batch.messages) / Math.max(1, Math.min(HORIZON, profile.messages)))
  // What recurs within one stretch of talk is mostly its subject. A habit recurs across them.
  const style = added(profile.style, retained, batch.style, Math.sqrt)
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
    topics: withTerms(profile.topics, batch.terms),
    rhythm: added(profile.rhythm, retained, batch.rhythm, (count) => count),
    registers,
  }
}

function added(
  table: Float32Array,
  retained: number,
  buckets: Uint16Array,
  worth: (count: number) => number,
) {
  const counts = new Map<number, number>()
  for (const bucket of buckets) counts.set(bucket, (counts.get(bucket) ?? 0) + 1)
  const next = retained === 1 ? table.slice() : table.map((value) => value * retained)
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
