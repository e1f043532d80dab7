// What the owner usually talks about, as a few clusters of hashed terms.

import { hash } from './features.ts'

/** These two keep the topics to a tenth of a stored profile. */
export const TERM_BUCKETS = 1024
export const MAX_TOPICS = 8
/** A stretch of talk joins a topic that it resembles this much, and otherwise starts one. */
const SAME_TOPIC = 0.3
/** How far a topic moves towards talk that joins it, so that no one batch can take it over. */
const LEARNING_RATE = 0.25
/** A long message would otherwise touch every topic. */
const MAX_TERMS = 40

const TERM = /[a-z]{5,}|[ァ-ヺー]{3,}|\p{sc=Han}{2}/gu

/** Unit vectors over hashed terms, the most recently talked about first. */
export type Topics = readonly Float32Array[]

export function termsOf(prose: string): Uint16Array {
  const terms = prose.toLowerCase().match(TERM) ?? []
  return Uint16Array.from(new Set(terms.slice(0, MAX_TERMS).map((term) => hash(term) % TERM_BUCKETS)))
}

/** The cosine between a message and the nearest topic. */
export function topicFit(topics: Topics, terms: Uint16Array): number {
  const overlaps = topics.map((topic) => terms.reduce((sum, term) => sum + (topic[term] ?? 0), 0))
  return Math.max(0, ...overlaps) / Math.sqrt(terms.length || 1)
}

/** Online clustering. When there is no room, the topic that has rested longest gives way. */
export function withTerms(topics: Topics, terms: Uint16Array): Topics {
  if (terms.length === 0) return topics
  const counts = new Float32Array(TERM_BUCKETS)
  for (const term of terms) counts[term] = 1
  const vector = unit(counts)

  const cosines = topics.map((topic) => dot(topic, vector))
  const best = Math.max(SAME_TOPIC, ...cosines)
  const nearest = topics[cosines.indexOf(best)]
  const moved = nearest
    ? unit(nearest.map((value, term) => value + LEARNING_RATE * (vector[term] ?? 0)))
    : vector
  return [moved, ...topics.filter((topic) => topic !== nearest)].slice(0, MAX_TOPICS)
}

function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0
  for (let at = 0; at < a.length; at++) sum += (a[at] ?? 0) * (b[at] ?? 0)
  return sum
}

function unit(vector: Float32Array): Float32Array {
  const length = Math.sqrt(dot(vector, vector))
  return vector.map((value) => value / length)
}
